/* Markers, sorted by the pixels that they touch.
 *
 * A marker's reach is the radius in pixels of a circle that holds it. The job's box and outlines
 * are those of a marker whose reach is 1. */
#pragma once

#include "core/job.h"
#include "raster/bins.h"
#include "sources/markers/markers.h"

#define CG_MARKER_BIN_SHIFT_X 6
#define CG_MARKER_BIN_SHIFT_Y 5
#define CG_MARKER_BIN_WIDTH (1 << CG_MARKER_BIN_SHIFT_X)
#define CG_MARKER_BIN_HEIGHT (1 << CG_MARKER_BIN_SHIFT_Y)

/* Curves are flattened once for each fourfold step in reach: outline i serves up to 4^i. */
#define CG_MARKER_DETAILS 12

/* A stamp counts in these parts of a pixel, and has room for a reach below CG_STAMP_MAX_REACH. */
#define CG_STAMP_STEPS (1 << 14)
#define CG_STAMP_MAX_REACH 64
#define CG_STAMP_LOW_BITS 10
#define CG_STAMP_LOW_MASK ((1u << CG_STAMP_LOW_BITS) - 1)

/* One marker in one bin, packed so that a million cross to the GPU quickly.
 *
 * The high bits of x and y place it from CG_STAMP_MAX_REACH before the bin's corner. Their low bits
 * together are its reach. If that is 0, the high bits together are the index of a large marker. */
typedef struct {
    uint32_t x, y;
    uint16_t color[CG_CHANNELS];
} cg_stamp_t;

/* Past this reach, float misplaces an edge by more than a tenth of a level of 255. */
#define CG_MAX_FLOAT_REACH 2048

typedef struct {
    double x, y, reach;
} cg_marker_spot_t;

/* A path's rim is traced for reaches that fall by this many steps an octave, from the greatest. So
 * its width is exact for one size, and otherwise within 5% down to a sixteenth of the greatest. */
#define CG_MARKER_RIMS 33
#define CG_RIM_STEPS 8

/* What lies within the outer edge of a marker's rim. */
typedef struct {
    float color[CG_CHANNELS]; /* In levels. */
    cg_marker_box_t box;      /* What it adds to the marker's, in pixels. */
    double width;             /* The most that it adds to the reach, or 0 if there is no rim. */
    double growth; /* For a built-in shape, it is that shape with this much more reach. */
    int n_outlines;
    cg_marker_outline_t *outlines[CG_MARKER_RIMS];
} cg_marker_rim_t;

typedef struct {
    cg_job_t job;
    cg_marker_box_t box;
    cairo_matrix_t to_shape; /* From offsets in reaches to the marker at size 1. */
    float max_disc_reach; /* Up to which they are drawn as upright ellipses. 0 for other shapes. */
    int last_detail;
    cg_marker_outline_t *outlines[CG_MARKER_DETAILS]; /* NULL where no marker needs one. */
    cg_marker_rim_t rim;
    double min_reach, max_reach; /* Of those in view, or of all if it is deferred. */

    /* For many markers of one size: where the first kernel to need one leaves a table, which is
     * freed with g_free. */
    void **atlas;
    size_t n_markers;

    cg_bins_t bins;          /* Of stamps, from the bottom one up. */
    cg_marker_spot_t *large; /* From the first bin's corner. */
    guint n_large;
} cg_markers_job_t;

/* Sets the bounds and fills the bins, for markers whose reach is `scale` times their size. Sets a
 * bit of `details` for each outline that they need. */
bool cg_stamps_init (cg_markers_job_t *job, const cg_markers_t *markers, const cg_view_t *view,
                     double scale, unsigned *details, cg_error_t *error);
void cg_stamps_clear (cg_markers_job_t *job);

static inline bool
cg_marker_is_disc (const cg_markers_job_t *job, double reach)
{
    return reach <= job->max_disc_reach;
}

static inline int
cg_marker_detail (const cg_markers_job_t *job, double reach)
{
    int detail = 0;
    while (detail < job->last_detail && reach > (1 << 2 * detail))
        detail++;
    return detail;
}

static inline int
cg_marker_rim_index (const cg_markers_job_t *job, double reach)
{
    int last = job->rim.n_outlines - 1;
    return last > 0 ? (int) CLAMP (CG_RIM_STEPS * log2 (job->max_reach / reach) + 0.5, 0, last) : 0;
}

static inline void
cg_stamp_pack_color (cg_rgba_t color, uint16_t packed[CG_CHANNELS])
{
    for (int channel = 0; channel < CG_CHANNELS; channel++)
        packed[channel] = (uint16_t) (int) (color.channel[channel] * UINT16_MAX + 0.5);
}

/* From the corner of its bin, which is at (x, y). */
static inline cg_marker_spot_t
cg_stamp_place (const cg_markers_job_t *job, const cg_stamp_t *stamp, int x, int y)
{
    const double step = 1.0 / CG_STAMP_STEPS;
    uint32_t high_x = stamp->x >> CG_STAMP_LOW_BITS, high_y = stamp->y >> CG_STAMP_LOW_BITS;
    uint32_t reach =
        (stamp->x & CG_STAMP_LOW_MASK) << CG_STAMP_LOW_BITS | (stamp->y & CG_STAMP_LOW_MASK);
    if (reach > 0)
        return (cg_marker_spot_t){ high_x * step - CG_STAMP_MAX_REACH,
                                   high_y * step - CG_STAMP_MAX_REACH, reach * step };
    cg_marker_spot_t large = job->large[high_x << CG_STAMP_LOW_BITS | high_y];
    return (cg_marker_spot_t){ large.x - (x - job->bins.x), large.y - (y - job->bins.y),
                               large.reach };
}
