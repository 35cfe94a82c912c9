#include "cpu/render.h"

#include "base/pool.h"
#include "simd/lanes.h"

G_STATIC_ASSERT (CG_CELL_HEIGHT == CG_BAND_HEIGHT);

/* Waking a thread takes about as long as shading this many pixels. */
#define PIXELS_PER_THREAD (192 * 1024)

/* An image of more pixels than this would not stay in the last cache anyway. */
#define STREAMING_PIXELS (4 * 1024 * 1024)

/* Colours wait for their mask in rows of this many words, so that they stay in the first cache. */
#define SCRATCH_WIDTH 256

#define CACHE_LINE_WORDS 16

typedef struct {
    const cg_job_t *job; /* NULL to copy `from` instead. */
    cg_canvas_t from, to;
    const cg_mask_t *mask;
    cg_rect_t area;
    int first_band_y;
    int isa;
} render_t;

static void
draw_solid (const render_t *render, cg_rect_t box)
{
    static cg_copy_func_t *const copy[] = { CG_BUILDS_OF (cg_canvas_copy) };
    if (render->job)
        render->job->class->shade[render->isa](render->job, box, &render->to);
    else
        copy[render->isa](&render->from, box, &render->to);
}

/* Blending reads the target in short rows, which the processor cannot foresee. Asking for them
 * first lets them arrive while the colours are shaded. Unless this is inlined, GCC drops it as
 * having no effect. */
INLINE void
prefetch_rows (const cg_canvas_t *canvas, cg_rect_t box)
{
    const uint32_t *row = cg_canvas_at (canvas, box.x0, box.y0);
    const int n_words = cg_rect_width (box) * cg_pixel_words (canvas->format);
    const ptrdiff_t stride = canvas->stride, end = cg_rect_height (box) * stride;
    for (int x = 0; x < n_words + CACHE_LINE_WORDS - 1; x += CACHE_LINE_WORDS)
        for (ptrdiff_t i = MIN (x, n_words - 1); i < end; i += stride)
            __builtin_prefetch (&row[i], 1, 2);
}

static void
draw_partial (const render_t *render, cg_rect_t box)
{
    static cg_blend_func_t *const blend[] = { CG_BUILDS_OF (cg_canvas_blend) };
    const cg_job_t *job = render->job;
    if (!job) {
        blend[render->isa](&render->from, render->mask, box, &render->to);
        return;
    }

    _Alignas(64) uint32_t words[CG_BAND_HEIGHT * SCRATCH_WIDTH];
    cg_canvas_t scratch = {
        .pixels = words,
        .y = box.y0,
        .write = CG_WRITE_COPY,
        .format = render->to.format == CG_PIXEL_ARGB32 ? CG_PIXEL_ARGB32 : CG_PIXEL_RGBA128F,
        .dither = render->to.dither,
    };
    const int pixel_words = cg_pixel_words (scratch.format), width = SCRATCH_WIDTH / pixel_words;
    for (cg_rect_t part = box; part.x0 < box.x1; part.x0 = part.x1) {
        part.x1 = MIN (box.x1, cg_grid_floor (part.x0, job->grid_x, width) + width);
        scratch.x = cg_grid_floor (part.x0, job->grid_x, CG_CELL_WIDTH);
        int end = cg_grid_floor (part.x1 - 1, job->grid_x, CG_CELL_WIDTH) + CG_CELL_WIDTH;
        scratch.stride = (ptrdiff_t) (end - scratch.x) * pixel_words;
        prefetch_rows (&render->to, part);
        job->class->shade[render->isa](job, part, &scratch);
        blend[render->isa](&scratch, render->mask, part, &render->to);
    }
}

static void
draw_band (void *closure, int index)
{
    const render_t *render = closure;
    cg_rect_t band = render->area;
    band.y0 = MAX (band.y0, render->first_band_y + index * CG_BAND_HEIGHT);
    band.y1 = MIN (band.y1, render->first_band_y + (index + 1) * CG_BAND_HEIGHT);

    if (!render->mask)
        draw_solid (render, band);
    for (cg_cell_run_t run; render->mask && cg_mask_take_run (render->mask, &band, &run);)
        (run.is_solid ? draw_solid : draw_partial) (render, run.box);
    if (render->to.write == CG_WRITE_STREAM)
        flush_streams ();
}

static void
draw_bands (render_t *render, int grid_y)
{
    cg_rect_t area = render->area;
    if (cg_rect_is_empty (area))
        return;
    size_t n_pixels = cg_mask_count_pixels (render->mask, area);
    if (render->to.write == CG_WRITE_COPY && n_pixels > STREAMING_PIXELS)
        render->to.write = CG_WRITE_STREAM;

    size_t wanted = n_pixels / PIXELS_PER_THREAD;
    render->isa = cg_isa_get ();
    render->first_band_y = cg_grid_floor (area.y0, grid_y, CG_BAND_HEIGHT);
    cg_pool_run (wanted < 2 ? 1 : (int) MIN (wanted, (size_t) cg_pool_threads ()),
                 (area.y1 - render->first_band_y + CG_BAND_HEIGHT - 1) / CG_BAND_HEIGHT, draw_band,
                 render);
}

void
cg_cpu_render (const cg_job_t *job, cg_rect_t area, const cg_mask_t *mask, cg_canvas_t canvas)
{
    canvas.dither = cg_job_dither (job);
    draw_bands (&(render_t){ .job = job, .to = canvas, .mask = mask, .area = area }, job->grid_y);
}

void
cg_cpu_copy (cg_canvas_t from, cg_rect_t area, const cg_mask_t *mask, cg_canvas_t to)
{
    draw_bands (&(render_t){ .from = from, .to = to, .mask = mask, .area = area },
                mask ? mask->y : area.y0);
}

cg_rect_t
cg_cpu_widen (const cg_job_t *job, cg_rect_t area)
{
    int lanes = cg_isa_lanes (cg_isa_get ());
    area.x0 = cg_grid_floor (area.x0, job->grid_x, lanes);
    area.x1 = cg_grid_floor (area.x1 - 1, job->grid_x, lanes) + lanes;
    return area;
}
