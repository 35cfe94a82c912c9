/* An entry is one item in one bin. Entries are listed item by item, and a stable radix sort by bin
 * then leaves each bin's items in their order, however crowded it is. */
#include "gpu/binner.h"

#include "gpu/device.h"
#include "gpu/program.h"
#include "gpu/resident.h"

#include "binner.glsl.h"

/* The most work groups that OpenGL ES promises. */
#define MAX_GROUPS 65535

/* A prefix sum has at most this many groups, whose lanes take four numbers at a time. */
#define MAX_SPANS 1024
#define SPAN_STEP (4 * CG_BINNER_LANES)

/* Small items reach about this many bins. Room for more takes a copy of the scene. */
#define ENTRIES_PER_ITEM 3

/* The significant bits of a buffer's size. */
#define SIZE_BITS 4

#define NUMBERS_PER_WORD (CG_SCENE_WORD / sizeof (int32_t))

enum {
    TOTAL_BLOCK = 1,
    SCENE_BLOCK = 2
};

static const GLuint array_blocks[CG_GPU_MAX_ARRAYS] = { 0, 1, 3 };

#define STEPS(X) X (COUNT) X (SUM) X (SCAN) X (LIST) X (HISTOGRAM) X (SCATTER) X (STARTS)
#define STEP_NUMBER(name) STEP_##name,
#define STEP_DEFINITION(name) "#version 310 es\n#define " #name "\n",

typedef enum {
    STEPS (STEP_NUMBER) N_STEPS
} step_t;

typedef struct {
    cg_binner_uniforms_t uniforms;
    size_t lists; /* The place of the two lists of entries, which come last. */
    cg_buffer_t *scene, *total;
    size_t size;
    cg_buffer_t *notes; /* The scene of the points' steps, if there are any. */
    size_t notes_size;
} binner_t;

static const char *
glsl_of (step_t step)
{
    static const char *const definitions[] = { STEPS (STEP_DEFINITION) };
    static char *texts[N_STEPS];
    if (g_once_init_enter (&texts[step]))
        g_once_init_leave (&texts[step], g_strconcat (definitions[step], binner_glsl, NULL));
    return texts[step];
}

static size_t
count_groups (size_t n, size_t each)
{
    return MAX ((n + each - 1) / each, 1);
}

static bool
use (const char *glsl, cg_error_t *error)
{
    const cg_program_t *program = cg_program_get (glsl, CG_STAGE_COMPUTE, error);
    return program && CG_GL (error, UseProgram, program->name);
}

static bool
launch (size_t n_groups, cg_error_t *error)
{
    return CG_GL (error, DispatchCompute, (GLuint) MIN (n_groups, MAX_GROUPS), 1, 1) &&
           CG_GL (error, MemoryBarrier, GL_SHADER_STORAGE_BARRIER_BIT);
}

static bool
run_step (const binner_t *binner, step_t step, size_t n, size_t each, cg_error_t *error)
{
    return use (glsl_of (step), error) &&
           CG_GL (error, Uniform4iv, 0, CG_SCENE_LENGTH_OF (cg_binner_uniforms_t),
                  (const GLint *) &binner->uniforms) &&
           launch (count_groups (n, each), error);
}

/* Replaces each of `n` numbers with the sum of those before it, and writes their total. */
static bool
sum_prefixes (binner_t *binner, int32_t numbers, size_t n, cg_error_t *error)
{
    size_t span = SPAN_STEP * count_groups (n, (size_t) SPAN_STEP * MAX_SPANS);
    binner->uniforms.numbers = numbers;
    binner->uniforms.n_numbers = (int32_t) n;
    binner->uniforms.span = (int32_t) span;
    return run_step (binner, STEP_SUM, n, span, error) &&
           run_step (binner, STEP_SCAN, n, span, error);
}

/* Returns the place of `n` more numbers, which start at a word. */
static int32_t
reserve (size_t *end, size_t n)
{
    size_t place = *end;
    *end += NUMBERS_PER_WORD * count_groups (n, NUMBERS_PER_WORD);
    return (int32_t) place;
}

/* Room for somewhat more, so that the next frame of a zoom finds its buffer in the pool. */
static size_t
round_up (size_t n)
{
    size_t step = MAX ((size_t) 1 << g_bit_storage ((gulong) n) >> SIZE_BITS, 1);
    return step * count_groups (n, step);
}

/* Places that overflow here are never used, since no block is that large. */
static void
lay_out (binner_t *binner, const cg_gpu_items_t *items, cg_scene_t *scene)
{
    cg_gpu_bins_t *bins = cg_scene_bins (scene);
    size_t end = NUMBERS_PER_WORD * scene->len, n_bins = (size_t) bins->columns * bins->rows;
    int32_t records = reserve (&end, NUMBERS_PER_WORD * items->record_length * items->n);
    cg_binner_uniforms_t *uniforms = &binner->uniforms;
    *uniforms = (cg_binner_uniforms_t){ .corner = { bins->corner[0], bins->corner[1] },
                                        .shift = { bins->shift[0], bins->shift[1] },
                                        .columns = bins->columns,
                                        .n_bins = (int32_t) n_bins,
                                        .n_items = (int32_t) items->n };
    uniforms->boxes = reserve (&end, NUMBERS_PER_WORD * items->n);
    bins->work = (int32_t) (reserve (&end, NUMBERS_PER_WORD * items->work_length * items->n) /
                            NUMBERS_PER_WORD);
    uniforms->offsets = reserve (&end, items->n);
    uniforms->starts = reserve (&end, n_bins + 1);
    uniforms->sums = reserve (&end, MAX_SPANS);
    binner->lists = end;

    bins->records = (int32_t) (records / NUMBERS_PER_WORD);
    bins->record_length = items->record_length;
    bins->boxes = (int32_t) (uniforms->boxes / NUMBERS_PER_WORD);
    bins->n_items = uniforms->n_items;
    bins->starts = (int32_t) (uniforms->starts / NUMBERS_PER_WORD);
    bins->items = (int32_t) (binner->lists / NUMBERS_PER_WORD);
}

static size_t
histogram_length (size_t n_entries)
{
    return count_groups (n_entries, CG_BINNER_CHUNK) << CG_BINNER_DIGIT_BITS;
}

static size_t
size_for (const binner_t *binner, size_t capacity)
{
    return sizeof (int32_t) * (binner->lists + 4 * capacity + histogram_length (capacity));
}

static bool
check_size (size_t size, cg_error_t *error)
{
    return size <= cg_gpu_traits ()->max_block_size ||
           cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                         "sorting needs a storage block of %zu bytes", size);
}

/* Gives the scene room for `wanted` entries, or if the device has none, for `needed`. */
static bool
make_room (binner_t *binner, size_t needed, size_t wanted, cg_error_t *error)
{
    bool fits = size_for (binner, wanted) <= cg_gpu_traits ()->max_block_size;
    size_t capacity = fits ? wanted : needed;
    binner->size = size_for (binner, capacity);
    binner->uniforms.capacity = (int32_t) capacity;
    binner->uniforms.histogram = (int32_t) (binner->lists + 4 * capacity);

    cg_buffer_t *old = binner->scene;
    size_t rounded = MIN (round_up (binner->size), cg_gpu_traits ()->max_block_size);
    binner->scene = check_size (binner->size, error) ? cg_buffer_take_input (rounded, error) : NULL;
    bool succeeded =
        binner->scene &&
        (!old || cg_buffer_copy (binner->scene, 0, old, sizeof (int32_t) * binner->lists, error)) &&
        cg_buffer_bind (binner->scene, SCENE_BLOCK, 0, binner->size, error);
    cg_buffer_release (old);
    return succeeded;
}

static bool
bind_arrays (const binner_t *binner, const cg_gpu_items_t *items, const cg_job_t *job,
             cg_error_t *error)
{
    for (int i = 0; i < CG_GPU_MAX_ARRAYS && items->arrays[i].length; i++) {
        size_t size = items->arrays[i].length * CG_SCENE_WORD;
        cg_buffer_t *buffer =
            check_size (size, error) ? cg_resident_get (&items->arrays[i], job, error) : NULL;
        if (!buffer || !cg_buffer_bind (buffer, array_blocks[i], 0, size, error))
            return false;
    }
    return !binner->notes || cg_buffer_bind (binner->notes, array_blocks[CG_GPU_MAX_ARRAYS - 1], 0,
                                             binner->notes_size, error);
}

/* Runs `n` steps of the items' own program. */
static bool
run_program (const cg_gpu_items_t *items, int first, int n, cg_error_t *error)
{
    bool succeeded = use (items->glsl, error);
    for (GLint step = first; step < first + n && succeeded; step++)
        succeeded = (items->n_point_steps == 0 || CG_GL (error, Uniform1iv, 0, 1, &step)) &&
                    launch (count_groups (items->n, CG_BINNER_LANES), error);
    return succeeded;
}

/* As sum_prefixes, and waits for the total. */
static bool
find_total (binner_t *binner, int32_t numbers, size_t n, int32_t *total, cg_error_t *error)
{
    if (!(binner->total || cg_buffer_take_output (&binner->total, CG_SCENE_WORD, error)) ||
        !cg_buffer_bind (binner->total, TOTAL_BLOCK, 0, CG_SCENE_WORD, error) ||
        !sum_prefixes (binner, numbers, n, error) || !cg_buffer_wait_for_writes (error) ||
        !cg_buffer_expose (binner->total, CG_SCENE_WORD, error))
        return false;
    *total = *(const int32_t *) binner->total->data;
    return *total < CG_BINNER_TOO_MANY ||
           cg_error_set (error, CGRAD_STATUS_TOO_LARGE, "there is too much to sort into bins");
}

/* Runs the steps that go through the points, and changes `n` from their number to the items'. */
static bool
count_items (binner_t *binner, cg_gpu_items_t *items, const cg_job_t *job, cg_scene_t *scene,
             cg_error_t *error)
{
    size_t end = NUMBERS_PER_WORD * scene->len;
    int32_t notes = reserve (&end, NUMBERS_PER_WORD * items->note_length * items->n);
    int32_t counts = reserve (&end, items->n), n_items = 0;
    binner->uniforms.sums = reserve (&end, MAX_SPANS);
    binner->notes_size = sizeof (int32_t) * end;
    cg_gpu_bins_t *bins = cg_scene_bins (scene);
    bins->notes = (int32_t) (notes / NUMBERS_PER_WORD);
    bins->counts = (int32_t) (counts / NUMBERS_PER_WORD);
    bins->n_points = (int32_t) items->n;

    if (check_size (binner->notes_size, error))
        binner->notes = cg_buffer_take_input (binner->notes_size, error);
    bool succeeded =
        binner->notes &&
        cg_buffer_upload (binner->notes, scene->data, (size_t) scene->len * CG_SCENE_WORD, error) &&
        bind_arrays (binner, items, job, error) &&
        cg_buffer_bind (binner->notes, SCENE_BLOCK, 0, binner->notes_size, error) &&
        run_program (items, 0, items->n_point_steps, error) &&
        find_total (binner, counts, items->n, &n_items, error);
    items->n = n_items;
    return succeeded;
}

static bool
count_entries (binner_t *binner, cg_error_t *error)
{
    cg_binner_uniforms_t *uniforms = &binner->uniforms;
    if (!run_step (binner, STEP_COUNT, uniforms->n_items, CG_BINNER_LANES, error) ||
        !find_total (binner, uniforms->offsets, uniforms->n_items, &uniforms->n_entries, error))
        return false;

    /* A power of two, so that the next frame of a zoom finds this buffer in the pool. */
    size_t n = uniforms->n_entries;
    return cg_buffer_bind (binner->total, TOTAL_BLOCK, 0, CG_SCENE_WORD, error) &&
           (uniforms->n_entries <= uniforms->capacity ||
            make_room (binner, n, (size_t) 1 << g_bit_storage ((gulong) n - 1), error));
}

static bool
sort_entries (binner_t *binner, cg_error_t *error)
{
    cg_binner_uniforms_t *uniforms = &binner->uniforms;
    size_t n = uniforms->n_entries;
    int n_digits = (int) count_groups (g_bit_storage (uniforms->n_bins), CG_BINNER_DIGIT_BITS);

    /* Each digit moves the entries to the other list, and they must end in the first. */
    const int32_t lists[] = { (int32_t) binner->lists,
                              (int32_t) binner->lists + 2 * uniforms->capacity };
    uniforms->to = lists[n_digits % 2];
    bool succeeded = run_step (binner, STEP_LIST, n, CG_BINNER_LANES, error);
    for (int i = 0; i < n_digits && succeeded; i++) {
        uniforms->from = uniforms->to;
        uniforms->to = lists[(n_digits - 1 - i) % 2];
        uniforms->digit_shift = i * CG_BINNER_DIGIT_BITS;
        succeeded = run_step (binner, STEP_HISTOGRAM, n, CG_BINNER_CHUNK, error) &&
                    sum_prefixes (binner, uniforms->histogram, histogram_length (n), error) &&
                    run_step (binner, STEP_SCATTER, n, CG_BINNER_CHUNK, error);
    }
    return succeeded &&
           run_step (binner, STEP_STARTS, uniforms->n_bins + 1, CG_BINNER_LANES, error);
}

static bool
sort_items (binner_t *binner, cg_gpu_items_t *items, const cg_job_t *job, cg_scene_t *scene,
            cg_error_t *error)
{
    if (items->count && !items->count (job, items, error))
        return false;
    if (items->n_point_steps > 0 && !count_items (binner, items, job, scene, error))
        return false;
    lay_out (binner, items, scene);
    return make_room (binner, 0, MIN (ENTRIES_PER_ITEM * items->n, CG_BINNER_TOO_MANY), error) &&
           cg_buffer_upload (binner->scene, scene->data, (size_t) scene->len * CG_SCENE_WORD,
                             error) &&
           bind_arrays (binner, items, job, error) &&
           run_program (items, items->n_point_steps, items->n_item_steps + 1, error) &&
           count_entries (binner, error) && sort_entries (binner, error);
}

static bool
append_array (binner_t *binner, const cg_gpu_array_t *array, const cg_job_t *job,
              const cg_scene_t *scene, cg_error_t *error)
{
    size_t head = (size_t) scene->len * CG_SCENE_WORD, size = array->length * CG_SCENE_WORD;
    binner->size = head + size;
    cg_buffer_t *kept =
        check_size (binner->size, error) ? cg_resident_get (array, job, error) : NULL;
    binner->scene = kept ? cg_buffer_take_input (binner->size, error) : NULL;
    return binner->scene && cg_buffer_upload (binner->scene, scene->data, head, error) &&
           cg_buffer_copy (binner->scene, head, kept, size, error);
}

cg_buffer_t *
cg_binner_run (const cg_job_t *job, cg_scene_t *scene, size_t *size, cg_error_t *error)
{
    cg_gpu_items_t items = job->class->list_items (job);
    binner_t binner = { 0 };
    bool succeeded = items.glsl ? sort_items (&binner, &items, job, scene, error)
                                : append_array (&binner, &items.arrays[0], job, scene, error);

    /* Even after a failure, part may have run, and its buffers go back to the pool. */
    succeeded = cg_buffer_wait_for_writes (error) && succeeded;
    cg_resident_trim (error->status == CGRAD_STATUS_NO_MEMORY ? 0 : CG_MAX_RESIDENT_BYTES);
    cg_buffer_release (binner.total);
    cg_buffer_release (binner.notes);
    if (!succeeded)
        g_clear_pointer (&binner.scene, cg_buffer_release);
    *size = binner.size;
    return binner.scene;
}

bool
cg_binner_is_warm (const cg_job_t *job)
{
    const char *glsl = job->class->list_items (job).glsl;
    if (!glsl)
        return true;
    bool is_warm = cg_dispatch_is_warm (glsl);
    for (step_t step = 0; step < N_STEPS && is_warm; step++)
        is_warm = cg_dispatch_is_warm (glsl_of (step));
    return is_warm;
}
