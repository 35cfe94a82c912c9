/* What the caller keeps from the GPU outlives the driver's memory. A fork or a lost context takes
 * that away only on some drivers, so these tests overwrite it themselves. */
#include "scenes.h"

#include "../gpu/fixture.h"
#include "gpu/loader.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define SIZE THREADED_SIZE

/* Auto tries the GPU within a few frames of being able to. */
#define MAX_FRAMES 5000

typedef struct {
    void *data;
    size_t size;
} mapping_t;

static cg_gl_t real;
static GArray *mappings;

static void *
map_and_note (GLenum target, GLintptr offset, GLsizeiptr size, GLbitfield access)
{
    mapping_t mapping = { real.MapBufferRange (target, offset, size, access), size };
    if (access & GL_MAP_PERSISTENT_BIT_EXT)
        g_array_append_val (mappings, mapping);
    return mapping.data;
}

static void
keep_buffers (G_GNUC_UNUSED GLsizei n, G_GNUC_UNUSED const GLuint *buffers)
{
}

static bool
begin (void)
{
    if (!fixture_in_subprocess ()) {
        g_test_trap_assert_stderr ("");
        return false;
    }
    assert_ok (cgrad_backend_start (CGRAD_BACKEND_GPU));
    fixture_pose_as_hardware ();
    mappings = g_array_new (FALSE, FALSE, sizeof (mapping_t));
    real = cg_gl;
    cg_gl.MapBufferRange = map_and_note;
    cg_gl.DeleteBuffers = keep_buffers;
    return true;
}

static void
spoil_driver_memory (void)
{
    fixture_settle ();
    for (guint i = 0; i < mappings->len; i++) {
        mapping_t mapping = g_array_index (mappings, mapping_t, i);
        memset (mapping.data, 0x55, mapping.size);
    }
}

static cairo_t *
show (cairo_pattern_t *pattern)
{
    cairo_t *cr = create_context (SIZE, SIZE);
    cairo_set_source (cr, pattern);
    cairo_paint (cr);
    return cr;
}

/* Each of these returns a picture in a form that programs keep, and sets who shaded it. */
typedef cairo_pattern_t *(*keep_func_t) (const cgrad_source_t *source,
                                         const cgrad_options_t *options, cgrad_backend_t *used);

static cairo_pattern_t *
keep_surface (const cgrad_source_t *source, const cgrad_options_t *options, cgrad_backend_t *used)
{
    g_autoptr (cairo_surface_t) image = cgrad_source_render (source, options, NULL, SIZE, SIZE);
    *used = cgrad_get_last_backend (NULL);
    return cairo_pattern_create_for_surface (image);
}

static cairo_pattern_t *
keep_pattern (const cgrad_source_t *source, const cgrad_options_t *options, cgrad_backend_t *used)
{
    g_autoptr (cairo_t) cr = create_context (SIZE, SIZE);
    cgrad_set_options (cr, options);
    cairo_pattern_t *pattern = cgrad_pattern_create (cr, source);
    *used = cgrad_get_last_backend (cr);
    return pattern;
}

static cairo_pattern_t *
keep_recording (const cgrad_source_t *source, const cgrad_options_t *options, cgrad_backend_t *used)
{
    g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, SIZE, SIZE });
    g_autoptr (cairo_t) cr = cairo_create (recording);
    cgrad_set_options (cr, options);
    cgrad_paint (cr, source);
    *used = cgrad_get_last_backend (cr);
    return cairo_pattern_create_for_surface (recording);
}

static cairo_pattern_t *
keep_from_gpu (keep_func_t keep, scene_t scene, cgrad_backend_t backend)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (SCENE_RAMP);
    g_autoptr (cgrad_source_t) source = scene_create (scene, ramp, SIZE);
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_backend (options, backend);
    for (int frame = 0; frame < MAX_FRAMES; frame++) {
        cgrad_backend_t used;
        g_autoptr (cairo_pattern_t) pattern = keep (source, options, &used);
        if (used == CGRAD_BACKEND_GPU)
            return g_steal_pointer (&pattern);
        fixture_settle ();
    }
    g_error ("auto never tried the GPU");
}

static bool
looks_the_same (cairo_pattern_t *pattern, cairo_t *before)
{
    g_autoptr (cairo_t) now = show (pattern);
    return image_difference (cairo_get_target (now), cairo_get_target (before)) == 0;
}

static void
check_survives (keep_func_t keep, scene_t scene, cgrad_backend_t backend)
{
    g_autoptr (cairo_pattern_t) pattern = keep_from_gpu (keep, scene, backend);
    g_autoptr (cairo_t) before = show (pattern);
    assert_drawn (before);

    pid_t child = fixture_fork ();
    if (child == 0)
        _exit (!looks_the_same (pattern, before));
    int status;
    g_assert_cmpint (waitpid (child, &status, 0), ==, child);
    g_assert_cmpint (status, ==, 0);

    spoil_driver_memory ();
    g_assert_true (looks_the_same (pattern, before));
}

static void
test_surface (void)
{
    if (!begin ())
        return;
    check_survives (keep_surface, SCENE_TRIANGLES, CGRAD_BACKEND_AUTO);
    check_survives (keep_surface, SCENE_SHADER, CGRAD_BACKEND_AUTO);
    check_survives (keep_surface, SCENE_SHADER, CGRAD_BACKEND_CPU);
}

static void
test_pattern (void)
{
    if (!begin ())
        return;
    check_survives (keep_pattern, SCENE_SHADER, CGRAD_BACKEND_AUTO);
    check_survives (keep_recording, SCENE_SHADER, CGRAD_BACKEND_AUTO);
}

/* Also shows that the others could fail. */
static void
test_gpu_makes_no_copy (void)
{
    if (!begin ())
        return;
    g_autoptr (cairo_pattern_t) copied =
        keep_from_gpu (keep_surface, SCENE_SHADER, CGRAD_BACKEND_AUTO);
    g_autoptr (cairo_pattern_t) shared =
        keep_from_gpu (keep_surface, SCENE_SHADER, CGRAD_BACKEND_GPU);
    g_autoptr (cairo_t) before = show (copied);
    g_assert_true (looks_the_same (shared, before));
    spoil_driver_memory ();
    g_assert_cmpint (looks_the_same (shared, before), ==, !cg_gpu_traits ()->has_buffer_storage);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/host/kept/surface", test_surface);
    g_test_add_func ("/host/kept/pattern", test_pattern);
    g_test_add_func ("/host/kept/gpu-makes-no-copy", test_gpu_makes_no_copy);
    return g_test_run ();
}
