/* Grids on the CPU. sources/grid/grid.h has the definition. */
#include "cpu/lookup.h"
#include "sources/grid/kernel/palette.h"
#include "sources/grid/kernel/runs.h"

static void
write_color_run (const pixel_run_t *run, int left, int y, cg_rect_t window,
                 const cg_canvas_t *canvas)
{
    for (int x = MAX (window.x0 - left, 0) & -LANES; x < MIN (window.x1 - left, RUN_LENGTH);
         x += LANES) {
        colors_t colors = { narrow (&run->planes[CG_RED][x], 0),
                            narrow (&run->planes[CG_GREEN][x], 0),
                            narrow (&run->planes[CG_BLUE][x], 0),
                            narrow (&run->planes[CG_ALPHA][x], 0) };
        write_colors_within (
            canvas, left + x, y,
            scale_colors (colors, 255 * load_floats (&run->shares[SHARE_COVERED][x])), window.x0,
            window.x1);
    }
}

/* Vector `index` of the patch at column `x` of the runs. */
INLINE floats
cut_vector (const pixel_run_t runs[PATCH_SIZE], int plane, int x, int index, double origin)
{
    const int row = index * LANES / PATCH_SIZE;
    if (LANES <= PATCH_SIZE)
        return narrow (&runs[row].planes[plane][x + index * LANES % PATCH_SIZE], origin);
    return join_doubles (load_doubles (&runs[row].planes[plane][x]) - origin,
                         load_doubles (&runs[row + 1].planes[plane][x]) - origin);
}

INLINE floats
cut_shares (const pixel_run_t runs[PATCH_SIZE], int share, int x, int index)
{
    const int row = index * LANES / PATCH_SIZE;
    if (LANES <= PATCH_SIZE)
        return load_floats (&runs[row].shares[share][x + index * LANES % PATCH_SIZE]);
    float rows[2][PATCH_SIZE];
    for (int i = 0; i < 2; i++)
        memcpy (rows[i], &runs[row + i].shares[share][x], sizeof rows[i]);
    return load_floats ((const float *) rows);
}

static void
find_windows (const cg_grid_job_t *job, const pixel_run_t runs[PATCH_SIZE], int x, places_t *places)
{
    const cg_vector_t u = job->axes[0].position.slope, v = job->axes[1].position.slope;
    for (int i = 0; i < PATCH_VECTORS; i++) {
        floats across = cut_vector (runs, PLANE_SLOPE_ACROSS, x, i, 0);
        floats down = cut_vector (runs, PLANE_SLOPE_DOWN, x, i, 0);
        floats right = across * (float) u.x + down * (float) v.x;
        floats below = across * (float) u.y + down * (float) v.y;
        places->windows[i] =
            lesser (square_root (right * right + below * below),
                    greater (2 * cut_vector (runs, PLANE_ROOM, x, i, 0), splat (0)));
    }
}

/* Float's error in an offset from the patch's origin must stay this many times below the window,
 * or the span over which the ramp changes. */
#define FLOAT_MARGIN (4096 * FLT_EPSILON)

/* Looks up again, in double, the pixels for which an outlier or a plateau left float too coarse. */
static void
mend_colors (const cg_grid_job_t *job, const pixel_run_t runs[PATCH_SIZE], int x,
             const places_t *places, colors_t colors[PATCH_VECTORS])
{
    for (int i = 0; i < PATCH_VECTORS; i++) {
        floats blur = magnitude (places->offsets[i]) * FLOAT_MARGIN;
        ints is_coarse = blur * (float) job->steepest_slope > 1;
        if (places->has_windows)
            is_coarse |= blur > places->windows[i];
        if (!any (is_coarse))
            continue;
        for (int lane = 0; lane < LANES; lane++) {
            int index = i * LANES + lane;
            double value = runs[index / PATCH_SIZE].planes[PLANE_VALUE][x + index % PATCH_SIZE];
            double window = places->has_windows ? places->windows[i][lane] : 0;
            if (is_coarse[lane])
                set_lane (&colors[i], lane, cg_ramp_table_filter (job->ramp, value, window));
        }
    }
}

/* The patch is at (left + x, y). */
static void
write_value_patch (const cg_grid_job_t *job, const pixel_run_t runs[PATCH_SIZE], int left, int x,
                   int y, cg_rect_t window, const cg_canvas_t *canvas)
{
    places_t places;
    places.origin = runs[PATCH_SIZE / 2].planes[PLANE_VALUE][x + PATCH_SIZE / 2];
    places.has_windows = job->ranges != NULL;
    places.set = 0;
    for (int i = 0; i < PATCH_VECTORS; i++) {
        places.offsets[i] = cut_vector (runs, PLANE_VALUE, x, i, places.origin);
        places.is_used[i] = cut_shares (runs, SHARE_COVERED, x, i) > 0;
        places.set |= (unsigned) any (places.is_used[i]) << i;
    }
    colors_t colors[PATCH_VECTORS];
    if (places.set) {
        if (places.has_windows)
            find_windows (job, runs, x, &places);
        look_up_colors (job->ramp, &places, colors);
        mend_colors (job, runs, x, &places, colors);
    }

    float nan_levels[CG_CHANNELS];
    to_levels (nan_levels, job->nan_color);
    FOR_EACH_VECTOR (i, places.set) {
        if (job->presences) {
            floats presence = cut_shares (runs, SHARE_PRESENT, x, (int) i);
            colors[i] = add_weighted (scale_colors (colors[i], presence), 1 - presence, nan_levels);
        }
        colors[i] = scale_colors (colors[i], cut_shares (runs, SHARE_COVERED, x, (int) i));
    }
    write_patch (colors, places.set, left + x, y, window, canvas);
}

/* Values are looked up by whole patches, so that a pixel does not depend on the window. */
INLINE void
shade_runs (const cg_grid_job_t *job, cg_rect_t window, const cg_canvas_t *canvas, run_mode_t mode)
{
    const int height = mode.n_channels == 1 ? PATCH_SIZE : 1;
    run_cache_t cache;
    pixel_run_t runs[PATCH_SIZE];
    const int top = cg_grid_floor (window.y0, job->job.grid_y, height);
    const int bottom = cg_grid_floor (window.y1 - 1, job->job.grid_y, height) + height;
    const ruler_t ruler = ruler_of (job, 1);
    taps_t rows[CG_BAND_HEIGHT];
    for (int y = top; job->is_upright && y < bottom; y++)
        find_taps (&rows[y - top], &ruler, cg_grid_position (ruler.axis, 0, y + 0.5),
                   mode.interpolation);

    for (int left = cg_grid_floor (window.x0, job->job.grid_x, RUN_LENGTH); left < window.x1;
         left += RUN_LENGTH) {
        if (job->is_upright)
            start_upright_runs (job, &cache, left, mode);
        for (int y = window.y0; left + RUN_LENGTH < window.x1 && y < window.y1; y++) {
            __builtin_prefetch (
                cg_canvas_at (canvas, MIN (left + RUN_LENGTH * 3 / 2, window.x1) - 1, y), 1, 2);
            __builtin_prefetch (
                cg_canvas_at (canvas, MIN (left + RUN_LENGTH * 2, window.x1) - 1, y), 1, 2);
        }
        for (int y = top; y < bottom; y += height) {
            for (int row = 0; row < height; row++)
                if (job->is_upright)
                    interpolate_upright_run (job, &cache, &rows[y + row - top], mode, &runs[row]);
                else
                    interpolate_slanted_run (job, &cache, left, y + row, mode, &runs[row]);

            if (mode.n_channels > 1)
                write_color_run (runs, left, y, window, canvas);
            else
                for (int x = MAX (window.x0 - left, 0) & -PATCH_SIZE;
                     x < MIN (window.x1 - left, RUN_LENGTH); x += PATCH_SIZE)
                    write_value_patch (job, runs, left, x, y, window, canvas);
        }
    }
}

INLINE void
shade_interpolated (const cg_grid_job_t *job, cg_rect_t window, const cg_canvas_t *canvas,
                    cgrad_interpolation_t interpolation)
{
    if (!job->ramp)
        shade_runs (job, window, canvas, (run_mode_t){ interpolation, CG_CHANNELS, false });
    else if (job->ranges)
        shade_runs (job, window, canvas, (run_mode_t){ interpolation, 1, true });
    else
        shade_runs (job, window, canvas, (run_mode_t){ interpolation, 1, false });
}

static void
shade_exactly (const cg_grid_job_t *job, cg_rect_t window, const cg_canvas_t *canvas)
{
    if (job->interpolation == CGRAD_INTERPOLATION_NEAREST)
        shade_runs (job, window, canvas,
                    (run_mode_t){ CGRAD_INTERPOLATION_NEAREST, CG_CHANNELS, false });
    else if (job->interpolation == CGRAD_INTERPOLATION_LINEAR)
        shade_interpolated (job, window, canvas, CGRAD_INTERPOLATION_LINEAR);
    else
        shade_interpolated (job, window, canvas, CGRAD_INTERPOLATION_SMOOTH);
}

static void
shade_palette_area (const cg_grid_job_t *job, cg_rect_t window, const cg_canvas_t *canvas)
{
    if (job->interpolation == CGRAD_INTERPOLATION_LINEAR)
        shade_with_palette (job, window, canvas, CGRAD_INTERPOLATION_LINEAR);
    else
        shade_with_palette (job, window, canvas, CGRAD_INTERPOLATION_SMOOTH);
}

/* Returns how many rectangles make up the part of `outer` that lies round `inner`. */
static int
list_surround (cg_rect_t outer, cg_rect_t inner, cg_rect_t parts[4])
{
    if (cg_rect_is_empty (inner))
        inner = (cg_rect_t){ outer.x0, outer.y1, outer.x1, outer.y1 };
    const cg_rect_t sides[] = { { outer.x0, outer.y0, outer.x1, inner.y0 },
                                { outer.x0, inner.y0, inner.x0, inner.y1 },
                                { inner.x1, inner.y0, outer.x1, inner.y1 },
                                { outer.x0, inner.y1, outer.x1, outer.y1 } };
    int n = 0;
    for (int i = 0; i < 4; i++)
        if (!cg_rect_is_empty (sides[i]))
            parts[n++] = sides[i];
    return n;
}

void
CG_THIS_BUILD_OF (cg_grid_shade) (const cg_job_t *job, cg_rect_t window, const cg_canvas_t *canvas)
{
    const cg_grid_job_t *self = (const cg_grid_job_t *) job;
    cg_rect_t seen = cg_rect_intersect (window, job->bounds), parts[4];
    for (int i = list_surround (window, seen, parts); i-- > 0;)
        cg_canvas_clear (canvas, parts[i]);
    if (cg_rect_is_empty (seen))
        return;

    cg_rect_t plain = canvas->format == CG_PIXEL_ARGB32
                          ? cg_rect_intersect (seen, self->palette.area)
                          : (cg_rect_t){ 0 };
    if (!cg_rect_is_empty (plain))
        shade_palette_area (self, plain, canvas);
    for (int i = list_surround (seen, plain, parts); i-- > 0;)
        shade_exactly (self, parts[i], canvas);
}
