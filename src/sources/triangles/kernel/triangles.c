/* Triangles, bin by bin and from the top down. sources/triangles/triangles.h has the definition. */
#include "sources/triangles/kernel/accumulate.h"

#if LANES > 8

/* Few triangles are high enough to fill such vectors, so narrower ones are faster. */
void
CG_THIS_BUILD_OF (cg_triangles_shade) (const cg_job_t *job, cg_rect_t window,
                                       const cg_canvas_t *canvas)
{
    cg_triangles_shade_avx2 (job, window, canvas);
}

#else

G_STATIC_ASSERT (FACET_BIN == CG_BAND_HEIGHT);

#define BLOCKS_ACROSS (FACET_BIN / BLOCK_WIDTH)
#define ALL_BLOCKS ((1u << BLOCKS_ACROSS * FACET_BIN / LANES) - 1)

/* A triangle higher than this is worth testing against each block. */
#define LARGE_FACET 24

/* A share this small is rounding, and needs no colour of its own. */
#define NO_SHARE 1e-6f

/* Triangles are prepared this many at a time, so that their divisions and cache misses overlap. */
#define FACET_BATCH 8

/* How many faces ahead to fetch, since a bin's lie anywhere in memory. */
#define FACES_AHEAD 24

/* One vector's rows, from column `x` up to `end`. */
typedef struct {
    int x, end, y;
    bool is_inside;
} facet_run_t;

INLINE void
draw_colors (const facet_t *facet, facet_run_t run, facet_bin_t *bin, facet_mode_t mode)
{
    floats y = to_floats (lane_numbers () + run.y);
    facet_scan_t scan = begin_scan (facet, run.x, y, mode.antialias);
    colors_t start = facet_column (facet, run.x, y);
    for (int x = run.x; x < run.end; x++) {
        colors_t colors = facet_colors (facet, start, scan.x);
        blend_under (bin, x, run.y, step_scan (&scan, run.is_inside, mode.antialias), colors,
                     facet->mesh, mode);
    }
}

INLINE void
draw_values (const cg_triangles_job_t *job, const facet_t *facet, facet_run_t run, facet_bin_t *bin,
             facet_mode_t mode)
{
    floats y = to_floats (lane_numbers () + run.y);
    facet_scan_t scan = begin_scan (facet, run.x, y, mode.antialias);
    for (int x = run.x; x < run.end; x += BLOCK_WIDTH) {
        floats shares[BLOCK_WIDTH];
        places_t places;
        places.set = 0;
        for (int i = 0; i < MIN (BLOCK_WIDTH, run.end - x); i++) {
            shares[i] = step_scan (&scan, run.is_inside, mode.antialias);
            places.is_used[i] = shares[i] > NO_SHARE;
            places.set |= (unsigned) any (places.is_used[i]) << i;
        }
        if (!places.set)
            continue;
        colors_t colors[BLOCK_WIDTH];
        look_up_facet (job, facet, x, run.y, &places, colors);
        FOR_EACH_VECTOR (i, places.set)
            blend_under (bin, x + (int) i, run.y, shares[i], colors[i], facet->mesh, mode);
    }
}

INLINE void
draw_run (const cg_triangles_job_t *job, const facet_t *facet, facet_run_t run, facet_bin_t *bin,
          facet_mode_t mode)
{
    if (mode.has_values)
        draw_values (job, facet, run, bin, mode);
    else
        draw_colors (facet, run, bin, mode);
}

INLINE void
draw_blocks (const cg_triangles_job_t *job, const facet_t *facet, cg_rect_t box, facet_bin_t *bin,
             facet_mode_t mode)
{
    for (int y = box.y0 & -LANES; y < box.y1; y += LANES)
        for (int x = box.x0 & -BLOCK_WIDTH; x < box.x1; x += BLOCK_WIDTH) {
            unsigned bit = 1u << (y / LANES * BLOCKS_ACROSS + x / BLOCK_WIDTH);
            block_side_t side = bin->hidden & bit ? BLOCK_OUTSIDE : side_of_block (facet, x, y);
            if (side == BLOCK_OUTSIDE)
                continue;
            facet_run_t run = { MAX (x, box.x0), MIN (x + BLOCK_WIDTH, box.x1), y,
                                side == BLOCK_INSIDE };
            draw_run (job, facet, run, bin, mode);
            bin->hidden |= mode.is_solid && run.is_inside ? bit : 0;
        }
}

INLINE void
draw_facet (const cg_triangles_job_t *job, const facet_t *facet, facet_bin_t *bin,
            facet_mode_t mode)
{
    cg_rect_t box = facet->box;
    if (facet->corners[2].y - facet->corners[0].y > LARGE_FACET)
        draw_blocks (job, facet, box, bin, mode);
    else
        for (int y = box.y0; y < box.y1; y += LANES)
            draw_run (job, facet, (facet_run_t){ box.x0, box.x1, y, false }, bin, mode);
}

INLINE void
prefetch_vertices (const cg_triangles_job_t *job, const cg_face_t *face)
{
    __builtin_prefetch (&job->vertices[face->points[0]]);
    __builtin_prefetch (&job->vertices[face->points[1]]);
    __builtin_prefetch (&job->vertices[face->points[2]]);
}

INLINE void
prefetch_next_bin (const cg_triangles_job_t *job, const facet_bin_t *bin)
{
    guint n;
    const guint *items = cg_bins_at (&job->bins, bin->x + FACET_BIN, bin->y, &n);
    for (guint i = n - MIN (n, FACES_AHEAD + FACET_BATCH); i < n; i++)
        __builtin_prefetch (&job->faces[items[i]]);
    for (guint i = n - MIN (n, FACET_BATCH); i < n; i++)
        prefetch_vertices (job, &job->faces[items[i]]);
}

INLINE void
shade_facet_bin (const cg_triangles_job_t *job, const guint *items, guint n, facet_bin_t *bin,
                 facet_mode_t mode)
{
    clear_accumulators (bin, mode);
    prefetch_next_bin (job, bin);
    while (n > 0 && bin->hidden != ALL_BLOCKS) {
        facet_t facets[FACET_BATCH];
        guint count = MIN (n, FACET_BATCH);
        for (guint i = 0; i < count; i++)
            init_facet (&facets[i], job->vertices, &job->faces[items[--n]], bin->x, bin->y,
                        mode.has_values);
        for (guint i = 0; i < count && bin->hidden != ALL_BLOCKS; i++) {
            if (i + FACES_AHEAD < n)
                __builtin_prefetch (&job->faces[items[n - 1 - i - FACES_AHEAD]]);
            if (i < n)
                prefetch_vertices (job, &job->faces[items[n - 1 - i]]);
            draw_facet (job, &facets[i], bin, mode);
        }
    }
}

/* The accumulators lie column by column. Packing them first leaves a quarter as much to transpose.
 */
static inline void
write_packed_accumulators (const facet_bin_t *bin, facet_mode_t mode, cg_rect_t window,
                           const cg_canvas_t *canvas)
{
    uint32_t columns[FACET_BIN][FACET_BIN];
    for (int x = 0; x < FACET_BIN; x++)
        for (int y = 0; y < FACET_BIN; y += LANES) {
            floats rounding =
                rounding_of (&canvas->dither, bin->x + x, bin->y + y, (ints){ 0 }, lane_numbers ());
            pixels values =
                pack (clamp_colors (load_accumulator (bin, x, y, mode).sum), rounding, false);
            memcpy (&columns[x][y], &values, sizeof values);
        }

    const cg_write_t write = canvas->write;
    for (int y = window.y0; y < window.y1; y++) {
        uint32_t *to = cg_canvas_at (canvas, window.x0, y);
        for (int x = cg_grid_floor (window.x0, bin->x, LANES); x < window.x1; x += LANES) {
            pixels values;
#pragma GCC unroll 8
            for (int lane = 0; lane < LANES; lane++)
                values[lane] = columns[x - bin->x + lane][y - bin->y];
            int first = MAX (x, window.x0), end = MIN (x + LANES, window.x1);
            write_lanes (to + (first - window.x0), values, first - x, end - first, write);
        }
    }
}

static void
write_deep_accumulators (const facet_bin_t *bin, facet_mode_t mode, cg_rect_t window,
                         const cg_canvas_t *canvas)
{
    for (int y = window.y0; y < window.y1; y++)
        for (int x = cg_grid_floor (window.x0, bin->x, LANES); x < window.x1; x += LANES) {
            colors_t row = { 0 };
            for (int lane = 0; lane < LANES; lane++) {
                colors_t column = load_accumulator (bin, x - bin->x + lane, y - bin->y, mode).sum;
                row.red[lane] = column.red[0];
                row.green[lane] = column.green[0];
                row.blue[lane] = column.blue[0];
                row.alpha[lane] = column.alpha[0];
            }
            write_colors_within (canvas, x, y, row, window.x0, window.x1);
        }
}

void
CG_THIS_BUILD_OF (cg_triangles_shade) (const cg_job_t *job, cg_rect_t window,
                                       const cg_canvas_t *canvas)
{
    const cg_triangles_job_t *self = (const cg_triangles_job_t *) job;
    const facet_mode_t mode = { self->ramp != NULL, self->is_solid, self->is_one_mesh,
                                job->antialias, self->replaces };
    facet_bin_t bin;
    bin.y = cg_grid_floor (window.y0, job->grid_y, FACET_BIN);

    for (bin.x = cg_grid_floor (window.x0, job->grid_x, FACET_BIN); bin.x < window.x1;
         bin.x += FACET_BIN) {
        guint n;
        const guint *items = cg_bins_at (&self->bins, bin.x, bin.y, &n);
        cg_rect_t part = { MAX (window.x0, bin.x), window.y0, MIN (window.x1, bin.x + FACET_BIN),
                           window.y1 };
        if (n == 0) {
            cg_canvas_clear (canvas, part);
            continue;
        }
        for (int y = part.y0; y < part.y1; y++) {
            __builtin_prefetch (cg_canvas_at (canvas, part.x0, y), 1, 2);
            __builtin_prefetch (cg_canvas_at (canvas, part.x1 - 1, y), 1, 2);
            __builtin_prefetch (cg_canvas_at (canvas, part.x0 + cg_rect_width (part) / 2, y), 1, 2);
        }
        if (mode.has_values || !mode.is_solid || !mode.antialias)
            shade_facet_bin (self, items, n, &bin, mode);
        else if (mode.is_one_mesh)
            shade_facet_bin (self, items, n, &bin,
                             (facet_mode_t){ false, true, true, true, false });
        else
            shade_facet_bin (self, items, n, &bin,
                             (facet_mode_t){ false, true, false, true, false });

        if (canvas->format == CG_PIXEL_ARGB32)
            write_packed_accumulators (&bin, mode, part, canvas);
        else
            write_deep_accumulators (&bin, mode, part, canvas);
    }
}

#endif
