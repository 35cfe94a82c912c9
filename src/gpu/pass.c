/* The GPU thread's side of a dispatch: cutting it into pieces, and shading each. */
#include "gpu/pass.h"

#include "gpu/binner.h"
#include "gpu/device.h"
#include "gpu/raster.h"
#include "gpu/uniforms.h"

/* Enough to hide the hand-over, while two pieces and their marks stay under 16 MB. */
#define STAGING_SIZE ((size_t) 7 << 20)

/* A block's range must hold its fixed members and one element of its array, used or not (OpenGL ES
 * 3.1, 7.8). This is enough for any of ours, and less than the smallest buffer. */
#define MIN_INPUT_RANGE ((size_t) 64)

enum {
    PIXELS_BLOCK,
    MARKS_BLOCK,
    FIRST_INPUT_BLOCK
};

static size_t
divide_up (size_t length, size_t step)
{
    return (length + step - 1) / step;
}

static size_t
block_size (const cg_dispatch_t *dispatch)
{
    return cg_dispatch_pixel_size (dispatch) * dispatch->block_width * dispatch->block_height;
}

static size_t
marks_size (const cg_dispatch_t *dispatch, int width, int height)
{
    return sizeof (uint32_t) * divide_up (width, dispatch->block_width) *
           divide_up (height, dispatch->block_height);
}

static int
count_inputs (const cg_dispatch_t *dispatch)
{
    int count = 0;
    while (count < CG_GPU_MAX_INPUTS && dispatch->inputs[count].data)
        count++;
    return count;
}

static bool
check_limits (const cg_dispatch_t *dispatch, cg_error_t *error)
{
    const cg_gpu_traits_t *traits = cg_gpu_traits ();
    int n_inputs = count_inputs (dispatch);
    bool is_fragment = dispatch->stage == CG_STAGE_USER_FRAGMENT;
    int max_blocks = is_fragment ? traits->max_fragment_blocks : traits->max_storage_blocks;
    if (FIRST_INPUT_BLOCK + n_inputs > max_blocks)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "the shader needs %d storage blocks, but the device's "
                             "GL_MAX_%s_SHADER_STORAGE_BLOCKS allows %d",
                             FIRST_INPUT_BLOCK + n_inputs, is_fragment ? "FRAGMENT" : "COMPUTE",
                             max_blocks);

    size_t largest = block_size (dispatch);
    for (int i = 0; i < n_inputs; i++)
        largest = MAX (largest, dispatch->inputs[i].size);
    return largest <= traits->max_block_size ||
           cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                         "the shader needs a storage block of %zu bytes, but the device's "
                         "GL_MAX_SHADER_STORAGE_BLOCK_SIZE allows %zu",
                         largest, traits->max_block_size);
}

/* Chooses the widest, then tallest, piece of whole blocks within `size` bytes, which must hold
 * one block. */
static void
fit_piece (cg_pass_t *pass, size_t size)
{
    const cg_dispatch_t *dispatch = pass->dispatch;
    size_t columns = MIN (size / block_size (dispatch), (size_t) cg_gpu_traits ()->max_groups_x);
    size_t width = MIN (columns * dispatch->block_width, (size_t) dispatch->width);
    size_t rows = MIN (size / (cg_dispatch_pixel_size (dispatch) * width * dispatch->block_height),
                       (size_t) cg_gpu_traits ()->max_groups_y);
    pass->piece_width = (int) width;
    pass->piece_height = (int) MIN (rows * dispatch->block_height, (size_t) dispatch->height);
}

/* Pieces of one buffer must be bands of its full width, each at an aligned offset. */
static bool
fit_band (cg_pass_t *pass)
{
    const cg_dispatch_t *dispatch = pass->dispatch;
    fit_piece (pass, cg_gpu_traits ()->max_block_size);
    if (pass->piece_height < dispatch->height)
        while (cg_dispatch_pixel_size (dispatch) * dispatch->width * pass->piece_height %
               cg_gpu_traits ()->offset_alignment)
            pass->piece_height -= dispatch->block_height;
    return pass->piece_width == dispatch->width && pass->piece_height > 0;
}

static bool
take_pieces (cg_pass_t *pass, cg_error_t *error)
{
    const cg_dispatch_t *dispatch = pass->dispatch;
    int width = pass->piece_width, height = pass->piece_height;
    pass->n_pieces = divide_up (dispatch->width, width) * divide_up (dispatch->height, height);

    for (size_t i = 0; i < MIN (pass->n_pieces, G_N_ELEMENTS (pass->pieces)); i++) {
        cg_pass_piece_t *piece = &pass->pieces[i];
        if (!cg_buffer_take_output (&piece->marks, marks_size (dispatch, width, height), error) ||
            !(pass->whole ||
              cg_buffer_take_output (&piece->staging,
                                     cg_dispatch_pixel_size (dispatch) * width * height, error)))
            return false;
    }
    return true;
}

static void
release_outputs (cg_pass_t *pass)
{
    g_clear_pointer (&pass->whole, cg_buffer_release);
    for (size_t i = 0; i < G_N_ELEMENTS (pass->pieces); i++) {
        g_clear_pointer (&pass->pieces[i].staging, cg_buffer_release);
        g_clear_pointer (&pass->pieces[i].marks, cg_buffer_release);
    }
}

/* Tries the whole output, then ever smaller staged pieces, down to one block. */
static bool
take_outputs (cg_pass_t *pass, cg_error_t *error)
{
    const cg_dispatch_t *dispatch = pass->dispatch;
    const cg_gpu_traits_t *traits = cg_gpu_traits ();
    if (pass->wants_whole && fit_band (pass))
        pass->whole = cg_buffer_try_shared (cg_dispatch_pixel_size (dispatch) * dispatch->width *
                                            dispatch->height);

    size_t limit = MIN (traits->max_block_size, traits->max_buffer_size);
    for (size_t size = MIN (STAGING_SIZE, limit);; size /= 2) {
        if (!pass->whole)
            fit_piece (pass, MAX (size, block_size (dispatch)));
        if (size <= block_size (dispatch) || cg_gl_is_lost ())
            return take_pieces (pass, error);

        cg_error_t ignored = { 0 };
        if (take_pieces (pass, &ignored))
            return true;
        cg_error_clear (&ignored);
        release_outputs (pass);
        cg_buffer_free_idle ();
    }
}

static bool
upload_inputs (cg_pass_t *pass, cg_error_t *error)
{
    const cg_dispatch_t *dispatch = pass->dispatch;
    if (dispatch->deferred_job) {
        pass->inputs[0] =
            cg_binner_run (dispatch->deferred_job, dispatch->scene, &pass->input_sizes[0], error);
        return pass->inputs[0] != NULL;
    }
    for (int i = 0; i < count_inputs (dispatch); i++) {
        size_t size = pass->input_sizes[i] = dispatch->inputs[i].size;
        pass->inputs[i] = cg_buffer_take_input (size, error);
        if (!pass->inputs[i] ||
            !cg_buffer_upload (pass->inputs[i], dispatch->inputs[i].data, size, error))
            return false;
    }
    return true;
}

static bool
bind_inputs (const cg_pass_t *pass, cg_error_t *error)
{
    for (int i = 0; i < count_inputs (pass->dispatch); i++) {
        size_t size = MAX (pass->input_sizes[i], MIN_INPUT_RANGE);
        if (!cg_buffer_bind (pass->inputs[i], FIRST_INPUT_BLOCK + i, 0, size, error))
            return false;
    }
    return true;
}

static cg_rect_t
piece_rect (const cg_pass_t *pass, size_t index)
{
    const cg_dispatch_t *dispatch = pass->dispatch;
    size_t across = divide_up (dispatch->width, pass->piece_width);
    int x = (int) (index % across) * pass->piece_width;
    int y = (int) (index / across) * pass->piece_height;
    return (cg_rect_t){ x, y, x + MIN (pass->piece_width, dispatch->width - x),
                        y + MIN (pass->piece_height, dispatch->height - y) };
}

static bool
run (const cg_dispatch_t *dispatch, const cg_program_t *program, int width, int height,
     cg_error_t *error)
{
    if (dispatch->shading &&
        !cg_uniforms_set (program->uniforms, dispatch->shading, dispatch->x, dispatch->y, error))
        return false;
    if (dispatch->stage == CG_STAGE_USER_FRAGMENT)
        return cg_raster_draw (program, width, height, error);
    int early = dispatch->stage == CG_STAGE_USER_QUADS;
    return CG_GL (error, DispatchCompute, (GLuint) divide_up (width + early, dispatch->block_width),
                  (GLuint) divide_up (height + early, dispatch->block_height), 1);
}

/* Waits even after a failure, since part may have run, and its buffers go back to the pool. */
static bool
run_and_wait (const cg_dispatch_t *dispatch, const cg_program_t *program, int width, int height,
              cg_error_t *error)
{
    bool has_run = run (dispatch, program, width, height, error);
    return cg_buffer_wait_for_writes (error) && has_run;
}

static bool
shade (const cg_pass_t *pass, const cg_program_t *program, const cg_pass_piece_t *piece,
       cg_error_t *error)
{
    const cg_dispatch_t *dispatch = pass->dispatch;
    int width = cg_rect_width (piece->rect), height = cg_rect_height (piece->rect);
    cg_buffer_t *pixels = pass->whole ? pass->whole : piece->staging;
    size_t offset = pass->whole ? cg_dispatch_pixel_size (dispatch) * width * piece->rect.y0 : 0;
    size_t pixel_bytes = cg_dispatch_pixel_size (dispatch) * width * height;
    size_t mark_bytes = marks_size (dispatch, width, height);

    return cg_buffer_clear (piece->marks, mark_bytes, error) &&
           cg_buffer_bind (pixels, PIXELS_BLOCK, offset, pixel_bytes, error) &&
           cg_buffer_bind (piece->marks, MARKS_BLOCK, 0, mark_bytes, error) &&
           bind_inputs (pass, error) && CG_GL (error, UseProgram, program->name) &&
           CG_GL (error, Uniform4i, program->piece_location, piece->rect.x0, piece->rect.y0, width,
                  height) &&
           run_and_wait (dispatch, program, width, height, error) &&
           cg_buffer_expose (pixels, pixel_bytes, error) &&
           cg_buffer_expose (piece->marks, mark_bytes, error);
}

bool
cg_pass_shade_next (void *data, cg_error_t *error)
{
    cg_pass_t *pass = data;
    if (!cg_gpu_open (true, error) || !check_limits (pass->dispatch, error))
        return false;
    if (pass->n_shaded == 0 && !(upload_inputs (pass, error) && take_outputs (pass, error)))
        return false;

    /* Looked up for each piece, since other callers may have pushed it out of the cache. */
    const cg_program_t *program =
        cg_program_get (pass->dispatch->glsl, pass->dispatch->stage, error);
    if (!program)
        return false;

    cg_pass_piece_t *piece = &pass->pieces[pass->n_shaded % 2];
    piece->rect = piece_rect (pass, pass->n_shaded++);
    return shade (pass, program, piece, error);
}

void
cg_pass_clear (cg_pass_t *pass)
{
    release_outputs (pass);
    for (int i = 0; i < CG_GPU_MAX_INPUTS; i++)
        g_clear_pointer (&pass->inputs[i], cg_buffer_release);
}
