/* Any sequence of calls leaves the context usable, and gives a message with every error. */
#include "fuzz/api.h"

#include <sanitizer/lsan_interface.h>
#include <stdbool.h>

#pragma weak __lsan_disable
#pragma weak __lsan_enable

#define MAX_STEPS 48

/* What no drawing may change. */
typedef struct {
    cairo_matrix_t matrix;
    cairo_pattern_t *source;
    cairo_surface_t *group;
    cairo_operator_t op;
    int n_dashes;
} state_t;

static state_t
state_of (cairo_t *cr)
{
    state_t state = { .source = cairo_get_source (cr),
                      .group = cairo_get_group_target (cr),
                      .op = cairo_get_operator (cr),
                      .n_dashes = cairo_get_dash_count (cr) };
    cairo_get_matrix (cr, &state.matrix);
    return state;
}

static void
check_drawing (const scene_t *scene, const state_t *before, cgrad_status_t status)
{
    if (cairo_status (scene->cr))
        g_error ("the context is in error: %s", cairo_status_to_string (cairo_status (scene->cr)));
    g_assert_cmpint (cgrad_get_last_status (scene->cr), ==, status);
    check_message (status, cgrad_get_last_message (scene->cr));
    if (cgrad_source_status (scene->source))
        g_assert_cmpint (status, ==, cgrad_source_status (scene->source));

    state_t after = state_of (scene->cr);
    g_assert_cmpmem (&after.matrix, sizeof after.matrix, &before->matrix, sizeof after.matrix);
    g_assert_true (after.source == before->source && after.group == before->group);
    g_assert_true (after.op == before->op && after.n_dashes == before->n_dashes);
}

static cgrad_status_t
paint_pattern (cairo_t *cr, const cgrad_source_t *source)
{
    cairo_pattern_t *pattern = cgrad_pattern_create (cr, source);
    cgrad_status_t status = cgrad_pattern_status (pattern);
    cairo_save (cr);
    cairo_set_source (cr, pattern);
    cairo_paint (cr);
    cairo_restore (cr);
    cairo_pattern_destroy (pattern);
    return status;
}

static void
draw (scene_t *scene)
{
    static cgrad_status_t (*const verbs[]) (cairo_t *, const cgrad_source_t *) = {
        cgrad_paint,           cgrad_fill,    cgrad_fill_preserve, cgrad_stroke,
        cgrad_stroke_preserve, paint_pattern,
    };
    int verb = take_choice (&scene->input, G_N_ELEMENTS (verbs));
    add_to_path (scene->cr, &scene->input);
    state_t before = state_of (scene->cr);
    check_drawing (scene, &before, verbs[verb](scene->cr, scene->source));
    g_assert_cmpint (cairo_has_current_point (scene->cr) &&
                         (verbs[verb] == cgrad_fill || verbs[verb] == cgrad_stroke),
                     ==, FALSE);
}

static void
render (scene_t *scene)
{
    cairo_matrix_t matrix = take_matrix (&scene->input);
    int width = take_enum (&scene->input, 2 * SIDE), height = take_enum (&scene->input, 2 * SIDE);
    check_render (scene->source, &matrix, width, height);
}

static void
step (scene_t *scene)
{
    int choice = take_choice (&scene->input, 16);
    if (choice < 4)
        draw (scene);
    else if (choice < 7)
        replace_source (scene);
    else if (choice < 9)
        change_source (scene);
    else if (choice < 12)
        change_context (scene->cr, &scene->input);
    else if (choice < 14)
        change_ramp (scene);
    else if (choice < 15)
        replace_ramp (scene);
    else
        render (scene);
    check_message (cgrad_ramp_status (scene->ramp), cgrad_ramp_get_message (scene->ramp));
    check_message (cgrad_source_status (scene->source), cgrad_source_get_message (scene->source));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
    cgrad_options_t *options = cgrad_options_create ();
    cgrad_options_set_backend (options, CGRAD_BACKEND_CPU);
    cgrad_set_default_options (options);
    cgrad_options_destroy (options);

    scene_t scene = { .input = { data, data + size } };
    scene.cr = create_context (&scene.input);
    cairo_surface_t *surface = cairo_get_target (scene.cr);

    /* cairo leaks a snapshot of each recording that is a source in SVG. */
    bool hides_leaks = __lsan_disable && cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_SVG;
    if (hides_leaks)
        __lsan_disable ();
    replace_ramp (&scene);
    replace_source (&scene);
    for (int i = 0; i < MAX_STEPS && scene.input.next < scene.input.end; i++)
        step (&scene);

    /* Documents are only written now. */
    cairo_surface_finish (surface);
    if (cairo_surface_status (surface))
        g_error ("the surface is in error: %s",
                 cairo_status_to_string (cairo_surface_status (surface)));
    cairo_destroy (scene.cr);
    cgrad_source_destroy (scene.source);
    cgrad_ramp_destroy (scene.ramp);
    if (hides_leaks)
        __lsan_enable ();
    return 0;
}
