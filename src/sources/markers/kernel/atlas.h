/* For many small markers of one size: their coverage at a grid of places within a pixel, to be
 * interpolated for each.
 *
 * Interpolation over a step h errs by at most h² / 8 of the second derivative. Each edge adds at
 * most its slope to that down the picture, and the inverse across it. A level edge makes a kink
 * instead, so the grid has a line wherever a corner meets a pixel's top. */
#pragma once

#include "sources/markers/kernel/coverage.h"

#define ATLAS_WIDTH 16
#define ATLAS_MAX_STEPS 96
#define ATLAS_MAX_LINES (ATLAS_MAX_STEPS + 2 * FEW_MARKER_EDGES + 1)

/* For each direction: a fifth of a level, if all the edges were to cross one pixel. */
#define ATLAS_ERROR (0.2 / 255)

/* With fewer markers for each place, or more bytes than a second-level cache, it would not pay. */
#define ATLAS_MIN_USES 8
#define ATLAS_MAX_BYTES (1 << 20)

typedef uint16_t atlas_lanes_t __attribute__ ((vector_size (2 * LANES)));

/* Places are those of the top left corner of the marker's box. */
typedef struct {
    int n_columns, n_steps; /* Even steps across, or 0 if there is no table, and down. */
    int height;             /* Of each picture. */
    float lines[ATLAS_MAX_LINES], inverse_gaps[ATLAS_MAX_LINES];
    int line_of_step[ATLAS_MAX_STEPS];
    uint16_t rows[][ATLAS_WIDTH]; /* For each line, for each place across. Then a spare one. */
} marker_atlas_t;

static int
count_atlas_steps (double bend)
{
    return (int) MIN (sqrt (bend / (8 * ATLAS_ERROR)), ATLAS_MAX_STEPS) + 1;
}

/* Keeps them in order, and leaves out one that float could not tell from another. */
static int
add_atlas_line (float *lines, int n, double place)
{
    int i = 0;
    while (i < n && lines[i] < place - 2 * FLT_EPSILON)
        i++;
    if (i < n && lines[i] <= place + 2 * FLT_EPSILON)
        return n;
    memmove (lines + i + 1, lines + i, (n - i) * sizeof *lines);
    lines[i] = (float) place;
    return n + 1;
}

/* Returns how many lines it has, or 0 if the outline is not fit for a table. */
static int
plan_atlas (marker_atlas_t *atlas, const cg_marker_outline_t *outline, cg_marker_box_t box,
            double reach)
{
    if (outline->len > FEW_MARKER_EDGES || reach * (box.x1 - box.x0) > ATLAS_WIDTH - 1 ||
        reach * (box.y1 - box.y0) > CG_MARKER_BIN_HEIGHT - 1)
        return 0;
    const cg_marker_edge_t *edges = (const cg_marker_edge_t *) outline->data;
    double across = 0, down = 0;
    for (guint i = 0; i < outline->len; i++) {
        across += 1 / fabs (edges[i].slope);
        down += fabs (edges[i].slope);
    }
    atlas->n_columns = count_atlas_steps (across);
    atlas->n_steps = count_atlas_steps (down);
    atlas->height = (int) ceil (reach * (box.y1 - box.y0)) + 1;
    if (MAX (atlas->n_columns, atlas->n_steps) > ATLAS_MAX_STEPS)
        return 0;

    int n = 0;
    for (int i = 0; i <= atlas->n_steps; i++)
        n = add_atlas_line (atlas->lines, n, (double) i / atlas->n_steps);
    for (guint i = 0; i < 2 * outline->len; i++) {
        double y = reach * ((i % 2 ? edges[i / 2].top : edges[i / 2].bottom) - box.y0);
        n = add_atlas_line (atlas->lines, n, ceil (y) - y);
    }
    for (int i = 0, step = 0; i < n - 1; i++) {
        atlas->inverse_gaps[i] = 1 / (atlas->lines[i + 1] - atlas->lines[i]);
        if (step < atlas->n_steps && atlas->lines[i] == (float) ((double) step / atlas->n_steps))
            atlas->line_of_step[step++] = i;
    }
    return n;
}

/* Borrows the bin's coverage. */
static marker_atlas_t *
create_atlas (marker_bin_t *bin, const cg_markers_job_t *job, const cg_marker_outline_t *outline,
              double reach)
{
    marker_atlas_t plan = { 0 };
    int n_lines = plan_atlas (&plan, outline, job->box, reach);
    size_t n_places = (size_t) n_lines * (plan.n_columns + 1);
    size_t size = (n_places * plan.height + 1) * sizeof plan.rows[0];
    if (n_lines == 0 || n_places * ATLAS_MIN_USES > job->n_markers || size > ATLAS_MAX_BYTES)
        return g_new0 (marker_atlas_t, 1);

    marker_atlas_t *atlas = g_malloc0 (sizeof *atlas + size);
    *atlas = plan;
    uint16_t (*row)[ATLAS_WIDTH] = atlas->rows;
    for (int line = 0; line < n_lines; line++)
        for (int column = 0; column <= plan.n_columns; column++) {
            marker_t marker = { .at = { (double) column / plan.n_columns - reach * job->box.x0,
                                        plan.lines[line] - reach * job->box.y0, reach },
                                .pixels = { 0, 0, ATLAS_WIDTH, plan.height } };
            cover_outline (bin, &marker, outline, ATLAS_WIDTH / LANES, true);
            for (int y = 0; y < plan.height; y++, row++)
                for (int i = 0; i < ATLAS_WIDTH / LANES; i++) {
                    atlas_lanes_t lanes = __builtin_convertvector(
                        truncate_to_ints (saturate (bin->coverage[i][y]) * UINT16_MAX + 0.5f),
                        atlas_lanes_t);
                    memcpy (*row + i * LANES, &lanes, sizeof lanes);
                    bin->coverage[i][y] = splat (0);
                }
        }
    return atlas;
}

static const marker_atlas_t *
get_atlas (marker_bin_t *bin, const cg_markers_job_t *job, const cg_marker_outline_t *outline,
           double reach)
{
    if (g_once_init_enter (job->atlas))
        g_once_init_leave (job->atlas, create_atlas (bin, job, outline, reach));
    return *job->atlas;
}

INLINE floats
load_atlas (const uint16_t *from)
{
#if LANES == 16
    /* GCC would widen it in halves. */
    return to_floats ((ints) _mm512_cvtepu16_epi32 (_mm256_loadu_epi16 (from)));
#else
    atlas_lanes_t lanes;
    memcpy (&lanes, from, sizeof lanes);
    return to_floats (__builtin_convertvector(lanes, ints));
#endif
}

INLINE void
draw_from_atlas (marker_bin_t *bin, const marker_t *marker, const marker_atlas_t *atlas,
                 const cg_marker_box_t *box)
{
    /* From a whole number of pixels before the bin, so that cutting rounds down. */
    const int lead = 2 * CG_STAMP_MAX_REACH;
    double left = marker->at.x + marker->at.reach * box->x0 + lead;
    double top = marker->at.y + marker->at.reach * box->y0 + lead;
    double columns = (left - (int) left) * atlas->n_columns, place = top - (int) top;
    int column = (int) columns, line = atlas->line_of_step[(int) (place * atlas->n_steps)];
    while (atlas->lines[line + 1] < place)
        line++;
    float right = (float) (columns - column);
    float lower = (float) (place - atlas->lines[line]) * atlas->inverse_gaps[line];
    float above = (1 - lower) * (1.0f / UINT16_MAX), below = lower * (1.0f / UINT16_MAX);

    cg_rect_t part = marker->pixels;
    int x0 = (int) left - lead, y0 = (int) top - lead;
    int x1 = MIN (part.x1, x0 + ATLAS_WIDTH), y1 = MIN (part.y1, y0 + atlas->height);
    ptrdiff_t across = (ptrdiff_t) atlas->height * ATLAS_WIDTH;
    ptrdiff_t down = across * (atlas->n_columns + 1);
    const uint16_t *picture = (const uint16_t *) atlas->rows + line * down + column * across;

    for (int x = MAX (x0, 0); x < x1; x += LANES) {
        ints is_inside = lane_numbers () < x1 - x;
        floats weights[] = { pick (is_inside, splat (above * (1 - right)), splat (0)),
                             pick (is_inside, splat (above * right), splat (0)),
                             pick (is_inside, splat (below * (1 - right)), splat (0)),
                             pick (is_inside, splat (below * right), splat (0)) };
        for (int y = MAX (y0, 0); y < y1; y++) {
            const uint16_t *from = picture + (y - y0) * ATLAS_WIDTH + (x - x0);
            blend_marker (bin, marker, x, y,
                          weights[0] * load_atlas (from) + weights[1] * load_atlas (from + across) +
                              weights[2] * load_atlas (from + down) +
                              weights[3] * load_atlas (from + down + across));
        }
    }
}
