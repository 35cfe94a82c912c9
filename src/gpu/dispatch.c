/* The caller's side of a dispatch: collecting its pieces, and handing them to cairo. */
#include "gpu/dispatch.h"

#include "base/process.h"
#include "gpu/device.h"
#include "gpu/exit.h"
#include "gpu/pass.h"
#include "gpu/program.h"
#include "gpu/thread.h"

#include <string.h>

/* Smaller results are cheap to copy, and are kept in numbers that should not pin GL buffers. */
#define MIN_ZERO_COPY_PIXELS (512 * 512)

/* cairo's limit on either side of an image. */
#define MAX_SURFACE_SIDE 32767

static void
copy_piece (const cg_pass_piece_t *piece, ptrdiff_t pixel_words, uint32_t *pixels, ptrdiff_t stride)
{
    ptrdiff_t row_words = pixel_words * cg_rect_width (piece->rect);
    const uint32_t *row = piece->staging->data;
    for (int y = piece->rect.y0; y < piece->rect.y1; y++, row += row_words)
        memcpy (pixels + y * stride + piece->rect.x0 * pixel_words, row, row_words * sizeof *row);
}

static void
list_marked_blocks (const cg_dispatch_t *dispatch, const cg_pass_piece_t *piece)
{
    const uint32_t *mark = piece->marks->data;
    cg_rect_t rect = piece->rect;
    int width = dispatch->block_width, height = dispatch->block_height;
    for (int y = rect.y0; y < rect.y1; y += height)
        for (int x = rect.x0; x < rect.x1; x += width)
            if (G_UNLIKELY (*mark++)) {
                cg_rect_t block = { dispatch->x + x, dispatch->y + y,
                                    dispatch->x + MIN (x + width, rect.x1),
                                    dispatch->y + MIN (y + height, rect.y1) };
                g_array_append_val (dispatch->marked_blocks, block);
            }
}

/* Takes a pass whose first piece is shaded to its end, working on each piece while the GPU shades
 * the next. */
static bool
collect (cg_pass_t *pass, uint32_t *pixels, ptrdiff_t stride, cg_error_t *error)
{
    for (size_t i = 0;; i++) {
        cg_gpu_task_t next;
        bool is_last = i + 1 == pass->n_pieces;
        if (!is_last)
            cg_gpu_submit (&next, cg_pass_shade_next, pass, error);

        const cg_pass_piece_t *piece = &pass->pieces[i % 2];
        if (piece->staging)
            copy_piece (piece, cg_pixel_words (pass->dispatch->format), pixels, stride);
        if (pass->dispatch->marked_blocks)
            list_marked_blocks (pass->dispatch, piece);

        if (is_last)
            return true;
        if (!cg_gpu_await (&next))
            return false;
    }
}

static bool
is_empty (const cg_dispatch_t *dispatch)
{
    return dispatch->width <= 0 || dispatch->height <= 0;
}

/* The caller holds off exit() as well, since it reads memory that the driver would unmap. */
static bool
enter (cg_error_t *error)
{
    return cg_gpu_check_process (error) && cg_exit_hold (error);
}

static void
leave (cg_pass_t *pass)
{
    cg_pass_clear (pass);
    cg_exit_release ();
}

bool
cg_dispatch_into (const cg_dispatch_t *dispatch, uint32_t *pixels, ptrdiff_t stride,
                  cg_error_t *error)
{
    if (is_empty (dispatch))
        return true;
    if (!enter (error))
        return false;

    cg_pass_t pass = { .dispatch = dispatch };
    bool succeeded =
        cg_gpu_call (cg_pass_shade_next, &pass, error) && collect (&pass, pixels, stride, error);
    leave (&pass);
    return succeeded;
}

static const cairo_user_data_key_t buffer_key;

bool
cg_surface_is_driver_memory (cairo_surface_t *surface)
{
    return cairo_surface_get_user_data (surface, &buffer_key) != NULL;
}

static void
release_surface_buffer (void *buffer)
{
    if (cg_process_owns_threads (CG_THREADS_GPU))
        cg_buffer_release (buffer);
}

static cairo_surface_t *
refuse_surface (cairo_surface_t *surface, cairo_status_t status, cg_error_t *error)
{
    cg_error_set (
        error, status == CAIRO_STATUS_NO_MEMORY ? CGRAD_STATUS_NO_MEMORY : CGRAD_STATUS_CAIRO_ERROR,
        "cannot make an image surface: %s", cairo_status_to_string (status));
    cairo_surface_destroy (surface);
    return NULL;
}

static cairo_surface_t *
create_plain_surface (const cg_dispatch_t *dispatch, cairo_format_t format, cg_error_t *error)
{
    cairo_surface_t *surface =
        cairo_image_surface_create (format, dispatch->width, dispatch->height);
    cairo_status_t status = cairo_surface_status (surface);
    return status ? refuse_surface (surface, status, error) : surface;
}

/* The surface keeps the buffer until cairo, and any snapshot, is done with the pixels. */
static cairo_surface_t *
create_shared_surface (cg_pass_t *pass, cairo_format_t format, cg_error_t *error)
{
    int width = pass->dispatch->width, height = pass->dispatch->height;
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data (pass->whole->data, format, width, height,
                                             width * (int) cg_dispatch_pixel_size (pass->dispatch));
    cairo_status_t status =
        cairo_surface_set_user_data (surface, &buffer_key, pass->whole, release_surface_buffer);
    return status ? refuse_surface (surface, status, error) : surface;
}

static cairo_surface_t *
collect_surface (cg_pass_t *pass, cairo_format_t format, cg_error_t *error)
{
    cairo_surface_t *surface = pass->whole ? create_shared_surface (pass, format, error)
                                           : create_plain_surface (pass->dispatch, format, error);
    if (!surface)
        return NULL;

    bool succeeded = collect (pass, (uint32_t *) cairo_image_surface_get_data (surface),
                              cairo_image_surface_get_stride (surface) / 4, error);
    pass->whole = NULL; /* The surface releases it. */
    cairo_surface_mark_dirty (surface);
    if (!succeeded)
        g_clear_pointer (&surface, cairo_surface_destroy);
    return surface;
}

cairo_surface_t *
cg_dispatch_to_surface (const cg_dispatch_t *dispatch, cairo_format_t format, cg_error_t *error)
{
    g_assert (cairo_format_stride_for_width (format, 4) ==
              4 * (int) cg_dispatch_pixel_size (dispatch));
    if (is_empty (dispatch))
        return create_plain_surface (dispatch, format, error);
    if (MAX (dispatch->width, dispatch->height) > MAX_SURFACE_SIDE) {
        cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                      "an image of %d by %d pixels is past cairo's limit of %d a side",
                      dispatch->width, dispatch->height, MAX_SURFACE_SIDE);
        return NULL;
    }
    if (!enter (error))
        return NULL;

    cg_pass_t pass = { .dispatch = dispatch,
                       .wants_whole = dispatch->width * dispatch->height >= MIN_ZERO_COPY_PIXELS };
    cairo_surface_t *surface = NULL;
    if (cg_gpu_call (cg_pass_shade_next, &pass, error))
        surface = collect_surface (&pass, format, error);
    leave (&pass);
    return surface;
}

static bool
compile (void *data, cg_error_t *error)
{
    const cg_dispatch_t *dispatch = ((cg_pass_t *) data)->dispatch;
    return cg_gpu_open (true, error) && cg_program_get (dispatch->glsl, dispatch->stage, error);
}

bool
cg_dispatch_compile (const cg_dispatch_t *dispatch, cg_error_t *error)
{
    if (!enter (error))
        return false;
    cg_pass_t pass = { .dispatch = dispatch };
    bool succeeded = cg_gpu_call (compile, &pass, error);
    leave (&pass);
    return succeeded;
}

static bool
warm_up (void *glsl, cg_error_t *error)
{
    return cg_gpu_open (false, error) && cg_gpu_may_be_hardware () &&
           cg_program_get (glsl, CG_STAGE_COMPUTE, error);
}

bool
cg_dispatch_is_warm (const char *glsl)
{
    /* Even a compiled shader would have to queue behind another's compile. */
    if (!cg_gpu_may_be_hardware () || cg_gpu_has_posted_task () || cg_program_is_compiling () ||
        !cg_process_owns_threads (CG_THREADS_GPU))
        return false;

    cg_program_state_t state = cg_program_peek (glsl);
    if (state == CG_PROGRAM_UNKNOWN)
        cg_gpu_post (warm_up, g_strdup (glsl));
    return state == CG_PROGRAM_READY;
}
