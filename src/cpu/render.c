#include "cpu/render.h"

#include "base/pool.h"
#include "simd/lanes.h"

G_STATIC_ASSERT (CG_CELL_HEIGHT == CG_BAND_HEIGHT);

/* Waking a thread takes about as long as shading this many pixels. */
#define PIXELS_PER_THREAD (192 * 1024)

/* An image of more pixels than this would not stay in the last cache anyway. */
#define STREAMING_PIXELS (4 * 1024 * 1024)

typedef struct {
    const cg_job_t *job;
    const cg_coverage_t *coverage;
    cg_canvas_t canvas;
    cg_rect_t area;
    int first_band_y;
} render_t;

static void
render_band (void *closure, int index)
{
    const render_t *render = closure;
    cg_shade_func_t *shade = render->job->class->shade[cg_isa_get ()];
    cg_rect_t band = render->area;
    band.y0 = MAX (band.y0, render->first_band_y + index * CG_BAND_HEIGHT);
    band.y1 = MIN (band.y1, render->first_band_y + (index + 1) * CG_BAND_HEIGHT);

    for (cg_rect_t run = band; run.x0 < band.x1; run.x0 = run.x1, run.x1 = band.x1) {
        if (render->coverage && !cg_coverage_find_run (render->coverage, &run))
            break;
        shade (render->job, run, &render->canvas);
    }
    if (render->canvas.write == CG_WRITE_STREAM)
        flush_streams ();
}

static int
threads_for (size_t n_pixels)
{
    size_t wanted = n_pixels / PIXELS_PER_THREAD;
    return wanted < 2 ? 1 : (int) MIN (wanted, (size_t) cg_pool_threads ());
}

static cg_write_t
write_for (cg_write_t write, size_t n_pixels)
{
    return write == CG_WRITE_COPY && n_pixels > STREAMING_PIXELS ? CG_WRITE_STREAM : write;
}

void
cg_cpu_render (const cg_job_t *job, cg_rect_t area, const cg_coverage_t *coverage,
               cg_canvas_t canvas)
{
    size_t n_pixels = cg_coverage_count_pixels (coverage, area);
    canvas.write = write_for (canvas.write, n_pixels);
    canvas.dither = cg_job_dither (job);

    int first_band_y = cg_grid_floor (area.y0, job->grid_y, CG_BAND_HEIGHT);
    int n_bands = (area.y1 - first_band_y + CG_BAND_HEIGHT - 1) / CG_BAND_HEIGHT;
    render_t render = { job, coverage, canvas, area, first_band_y };
    cg_pool_run (threads_for (n_pixels), n_bands, render_band, &render);
}

typedef struct {
    cg_canvas_t from, to;
    cg_rect_t area;
} copy_t;

static void
copy_band (void *closure, int index)
{
    static cg_copy_func_t *const builds[] = { CG_BUILDS_OF (cg_canvas_copy) };
    const copy_t *copy = closure;
    cg_rect_t band = copy->area;
    band.y0 += index * CG_BAND_HEIGHT;
    band.y1 = MIN (band.y1, band.y0 + CG_BAND_HEIGHT);
    builds[cg_isa_get ()](&copy->from, band, &copy->to);
    if (copy->to.write == CG_WRITE_STREAM)
        flush_streams ();
}

void
cg_cpu_copy (cg_canvas_t from, cg_rect_t area, cg_canvas_t to)
{
    to.write = write_for (to.write, cg_rect_area (area));
    cg_pool_run (threads_for (cg_rect_area (area)),
                 (cg_rect_height (area) + CG_BAND_HEIGHT - 1) / CG_BAND_HEIGHT, copy_band,
                 &(copy_t){ from, to, area });
}
