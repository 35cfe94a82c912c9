/* Markers: each bin's are blended in float, from the bottom one up. */
#include "sources/markers/kernel/atlas.h"

INLINE int
bin_floor (double position, int size)
{
    int whole = (int) position;
    whole = MAX (whole, 0);
    return MIN (whole, size);
}

static __attribute__ ((noinline)) void
draw_with_rim (marker_bin_t *bin, const cg_markers_job_t *job, marker_t marker)
{
    const cg_marker_outline_t *outline = job->outlines[cg_marker_detail (job, marker.at.reach)];
    marker.rim_color = job->rim.color;
    for (marker.pass = MARKER_INSIDE; marker.pass <= MARKER_WITH_RIM; marker.pass++) {
        if (!cg_marker_is_disc (job, marker.at.reach))
            draw_outline (bin, &marker, outline,
                          (cg_rect_width (marker.pixels) + LANES - 1) / LANES, job->job.antialias);
        else if (job->job.antialias)
            draw_disc (bin, &marker, &job->box);
        else
            draw_hard_disc (bin, &marker, &job->box);
        outline = job->rim.outlines[cg_marker_rim_index (job, marker.at.reach)];
        marker.at.reach += job->rim.growth;
    }
}

/* A marker is drawn whole even if the window cuts it. Its first row and column decide how it
 * rounds, and tiles must match the whole picture. */
static void
draw_stamps (marker_bin_t *bin, const cg_markers_job_t *job, guint first, guint n, int x, int y,
             cg_rect_t window)
{
    const cg_marker_box_t box = job->box, rim = job->rim.box;
    const marker_atlas_t *atlas = NULL;
    const cg_stamp_t *stamps = (const cg_stamp_t *) job->bins.entries + first;
    for (const cg_stamp_t *stamp = stamps; stamp < stamps + n; stamp++) {
        cg_marker_spot_t at = cg_stamp_place (job, stamp, x, y);
        float levels[CG_CHANNELS];
        for (int i = 0; i < CG_CHANNELS; i++)
            levels[i] = stamp->color[i] * (255.0f / UINT16_MAX);
        marker_t marker = {
            .at = at,
            .pixels = { bin_floor (at.x + at.reach * box.x0 + rim.x0, CG_MARKER_BIN_WIDTH),
                        bin_floor (at.y + at.reach * box.y0 + rim.y0, CG_MARKER_BIN_HEIGHT),
                        bin_floor (at.x + at.reach * box.x1 + rim.x1 + 1, CG_MARKER_BIN_WIDTH),
                        bin_floor (at.y + at.reach * box.y1 + rim.y1 + 1, CG_MARKER_BIN_HEIGHT) },
            .color = splat_color (levels),
            .opacity = splat (levels[CG_ALPHA] / 255),
        };
        if (marker.pixels.y1 <= window.y0 - y || marker.pixels.y0 >= window.y1 - y)
            continue;

        if (job->rim.width > 0) {
            draw_with_rim (bin, job, marker);
            continue;
        }
        if (cg_marker_is_disc (job, at.reach)) {
            if (job->job.antialias)
                draw_disc (bin, &marker, &box);
            else
                draw_hard_disc (bin, &marker, &box);
            continue;
        }
        const cg_marker_outline_t *outline = job->outlines[cg_marker_detail (job, at.reach)];
        if (job->atlas && !atlas)
            atlas = get_atlas (bin, job, outline, at.reach);
        if (atlas && atlas->n_columns > 0) {
            draw_from_atlas (bin, &marker, atlas, &box);
            continue;
        }
        int n_vectors = (cg_rect_width (marker.pixels) + LANES - 1) / LANES;
        if (n_vectors == 1 && job->job.antialias)
            draw_outline (bin, &marker, outline, 1, true);
        else
            draw_outline (bin, &marker, outline, n_vectors, job->job.antialias);
    }
}

INLINE void
write_marker_rows (const marker_bin_t *bin, int x, int y, cg_rect_t part, const cg_canvas_t *canvas)
{
    for (int row = part.y0; row < part.y1; row++)
        for (int i = (part.x0 - x) / LANES, left; (left = x + i * LANES) < part.x1; i++) {
            const floats (*levels)[BIN_VECTORS + 1] = bin->levels[row - y];
            colors_t colors = { levels[CG_RED][i], levels[CG_GREEN][i], levels[CG_BLUE][i],
                                levels[CG_ALPHA][i] };
            write_colors_within (canvas, left, row, colors, part.x0, part.x1);
        }
}

/* Writes `part` of the bin at (x, y). A private copy of an 8-bit canvas stays in registers. */
static void
write_marker_bin (const marker_bin_t *bin, int x, int y, cg_rect_t part, const cg_canvas_t *canvas)
{
    const cg_canvas_t copy = *canvas;
    if (copy.format == CG_PIXEL_ARGB32)
        write_marker_rows (bin, x, y, part, &copy);
    else
        write_marker_rows (bin, x, y, part, canvas);
}

void
CG_THIS_BUILD_OF (cg_markers_shade) (const cg_job_t *base, cg_rect_t window,
                                     const cg_canvas_t *canvas)
{
    const cg_markers_job_t *job = (const cg_markers_job_t *) base;
    marker_bin_t bin;
    memset (bin.coverage, 0, sizeof bin.coverage);

    int y = cg_grid_floor (window.y0, base->grid_y, CG_MARKER_BIN_HEIGHT);
    for (int x = cg_grid_floor (window.x0, base->grid_x, CG_MARKER_BIN_WIDTH); x < window.x1;
         x += CG_MARKER_BIN_WIDTH) {
        guint first, n = cg_bins_find (&job->bins, x, y, &first);
        cg_rect_t part = { MAX (x, window.x0), window.y0, MIN (x + CG_MARKER_BIN_WIDTH, window.x1),
                           window.y1 };
        if (n > 0) {
            memset (bin.levels, 0, sizeof bin.levels);
            draw_stamps (&bin, job, first, n, x, y, window);
            write_marker_bin (&bin, x, y, part, canvas);
        } else {
            cg_canvas_clear (canvas, part);
        }
    }
}
