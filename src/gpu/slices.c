#include "gpu/slices.h"

#include "gpu/scene.h"
#include "gpu/shading.h"

/* Rows that are shaded at once. It bounds the memory, and what each slice uploads. */
#define BAND_HEIGHT 32

/* What lies below this share of a pixel is a tenth of a level of 1023 at most. */
#define HIDDEN 1e-4f

/* Lays a slice beneath the sums of the undecided pixels. Returns whether more may show. */
static bool
composite (float *sums, const float *slice, cg_rect_t area, const cg_canvas_t *canvas)
{
    bool is_showing = false;
    for (int y = area.y0; y < area.y1; y++)
        for (int x = area.x0; x < area.x1; x++, sums += CG_CHANNELS, slice += CG_CHANNELS) {
            if (!cg_pixel_is_undecided (cg_canvas_at (canvas, x, y), canvas->format))
                continue;
            float showing = 1 - sums[CG_ALPHA];
            for (int i = 0; i < CG_CHANNELS; i++)
                sums[i] += showing * slice[i];
            is_showing |= 1 - sums[CG_ALPHA] > HIDDEN;
        }
    return is_showing;
}

static void
write_undecided (const cg_canvas_t *sums, cg_rect_t area, const cg_canvas_t *canvas)
{
    static cg_copy_func_t *const copy[] = { CG_BUILDS_OF (cg_canvas_copy) };
    for (int y = area.y0; y < area.y1; y++)
        for (int x = area.x0; x < area.x1; x++)
            if (cg_pixel_is_undecided (cg_canvas_at (canvas, x, y), canvas->format))
                copy[cg_isa_get ()](sums, (cg_rect_t){ x, y, x + 1, y + 1 }, canvas);
}

static bool
shade_band (const cg_job_t *job, cg_rect_t area, const cg_canvas_t *canvas, cg_error_t *error)
{
    const size_t n_floats = cg_rect_area (area) * CG_CHANNELS;
    const ptrdiff_t stride = (ptrdiff_t) cg_rect_width (area) * CG_CHANNELS;
    g_autofree void *sums = cg_allocate_zeros (2 * n_floats, sizeof (float), "pixels", error);
    g_autoptr (cg_scene_t) scene = cg_scene_create ();
    cg_dispatch_t dispatch;
    if (!sums || !cg_scene_pack (scene, job, area, CG_PIXEL_RGBA128F, &dispatch, error))
        return false;
    g_autofree char *text G_GNUC_UNUSED =
        cg_shading_attach (&dispatch, job->class->glsl, job->shading);

    void *slice = (float *) sums + n_floats;
    cg_scene_header_t *header = cg_scene_at (scene, 0);
    int n_slices = job->class->count_slices (job, area);
    for (header->slice = 1; header->slice <= n_slices; header->slice++) {
        if (!cg_dispatch_into (&dispatch, slice, stride, error))
            return false;
        if (!composite (sums, slice, area, canvas))
            break;
    }
    write_undecided (&(cg_canvas_t){ sums, stride, area.x0, area.y0, .format = CG_PIXEL_RGBA128F },
                     area, canvas);
    return true;
}

bool
cg_slices_shade (const cg_job_t *job, const GArray *blocks, cg_canvas_t canvas, cg_error_t *error)
{
    canvas.dither = cg_job_dither (job);
    for (guint i = 0; i < blocks->len;) {
        cg_rect_t band = g_array_index (blocks, cg_rect_t, i);
        for (i++; i < blocks->len; i++) {
            cg_rect_t wider = cg_rect_unite (band, g_array_index (blocks, cg_rect_t, i));
            if (cg_rect_height (wider) > BAND_HEIGHT)
                break;
            band = wider;
        }
        if (!shade_band (job, band, &canvas, error))
            return false;
    }
    return true;
}
