#include "scene.h"

#include <stdlib.h>

#define MAX_MEAN 2.0
/* Four times the default tolerance. A hairline or a doubled alpha makes several times as much. */
#define MAX_WORST 10
/* Rounding in a viewer's compositing. */
#define MAX_OUTSIDE 1

#define MARGIN 6
#define FINE_DPI 600
#define RECORDED (SCENE_BOUNDED_RECORDING | SCENE_UNBOUNDED_RECORDING)

static int
page_size (const scene_t *scene)
{
    return scene->size ? scene->size : PAGE;
}

static int
zoom (const scene_t *scene)
{
    return scene->flags & SCENE_ENLARGED ? 5 : 1;
}

cgrad_ramp_t *
scene_create_ramp (const scene_t *scene)
{
    static const char *const extends[] = {
        [CAIRO_EXTEND_NONE] = "none",
        [CAIRO_EXTEND_REPEAT] = "repeat",
        [CAIRO_EXTEND_REFLECT] = "reflect",
    };
    cgrad_ramp_t *ramp = cgrad_ramp_parse (scene->ramp ? scene->ramp : "red, blue");
    for (size_t i = 0; i < G_N_ELEMENTS (extends); i++)
        if (g_strcmp0 (scene->extend, extends[i]) == 0)
            cgrad_ramp_set_extend (ramp, (cairo_extend_t) i);
    assert_ok (cgrad_ramp_status (ramp));
    return ramp;
}

static void
expect_success (cairo_t *cr)
{
    expect (!cgrad_get_last_status (cr), "drawing failed: %s", cgrad_get_last_message (cr));
}

static void
set_pattern (cairo_t *cr, const cgrad_source_t *source)
{
    g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, source);
    cairo_set_source (cr, pattern);
}

void
scene_fill (cairo_t *cr, const scene_t *scene, const cgrad_source_t *source)
{
    if (scene->flags & SCENE_BY_PATTERN) {
        set_pattern (cr, source);
        cairo_fill (cr);
    } else {
        cgrad_fill (cr, source);
    }
    expect_success (cr);
}

void
scene_stroke (cairo_t *cr, const scene_t *scene, const cgrad_source_t *source)
{
    if (scene->flags & SCENE_BY_PATTERN) {
        set_pattern (cr, source);
        cairo_stroke (cr);
    } else {
        cgrad_stroke (cr, source);
    }
    expect_success (cr);
}

void
scene_fill_box (cairo_t *cr, const scene_t *scene, const cgrad_source_t *source)
{
    int side = page_size (scene) - 2 * MARGIN;
    cairo_rectangle (cr, MARGIN, MARGIN, side, side);
    scene_fill (cr, scene, source);
}

void
scene_show_text (cairo_t *cr, const cgrad_source_t *source)
{
    cairo_font_options_t *unhinted = cairo_font_options_create ();
    cairo_font_options_set_hint_style (unhinted, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics (unhinted, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias (unhinted, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options (cr, unhinted);
    cairo_font_options_destroy (unhinted);
    cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size (cr, 90);
    set_pattern (cr, source);
    expect_success (cr);
    cairo_move_to (cr, 3, 93);
    cairo_show_text (cr, "BI");
}

static void
replay (cairo_t *cr, const scene_t *scene)
{
    double size = page_size (scene), origin = scene->flags & SCENE_NEGATIVE ? -size / 2 : 0;
    cairo_rectangle_t bounds = { origin, origin, size, size };
    g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (
        CAIRO_CONTENT_COLOR_ALPHA, scene->flags & SCENE_BOUNDED_RECORDING ? &bounds : NULL);
    g_autoptr (cairo_t) recorder = cairo_create (recording);
    cairo_translate (recorder, origin, origin);
    if (scene->flags & SCENE_BY_PATTERN) {
        /* A pattern covers the clip, so it needs one. */
        cairo_rectangle (recorder, 0, 0, size, size);
        cairo_clip (recorder);
    }
    scene->draw (recorder, scene);
    expect (cgrad_get_rasterized_count (recorder) == 0, "rasterised in the recording: %s",
            cgrad_get_rasterized_reason (recorder));
    cairo_set_source_surface (cr, recording, -origin, -origin);
    cairo_paint (cr);
}

static void
draw (cairo_t *cr, const scene_t *scene)
{
    if (scene->flags & RECORDED) {
        replay (cr, scene);
    } else if (scene->flags & SCENE_IN_GROUP) {
        cairo_push_group (cr);
        scene->draw (cr, scene);
        cairo_pop_group_to_source (cr);
        cairo_paint (cr);
    } else {
        scene->draw (cr, scene);
    }
}

static cairo_t *
create_page_image (const scene_t *scene, int dpi)
{
    dpi *= zoom (scene);
    int pixels = page_size (scene) * dpi / POINTS_PER_INCH;
    cairo_t *cr = create_context (pixels, pixels);
    cairo_scale (cr, (double) dpi / POINTS_PER_INCH, (double) dpi / POINTS_PER_INCH);
    return cr;
}

expectation_t *
scene_expect (const scene_t *scene, int dpi)
{
    g_autoptr (cairo_t) cr = create_page_image (scene, dpi);
    scene->draw (cr, scene);
    g_autofree char *label = g_strdup_printf ("%d-expected", dpi);
    keep_picture (cairo_get_target (cr), label);
    return expectation_create (cairo_get_target (cr));
}

/* A scene at one resolution. */
typedef struct {
    char *name;
    int dpi;
    expectation_t *expected;
    document_t *documents[N_FORMATS]; /* Any but the PDF may be NULL. */
} proof_t;

/* Those that wait for the viewers that are slow to start. */
static GPtrArray *proofs;

static void
destroy_proof (void *data)
{
    proof_t *proof = data;
    for (format_t format = 0; format < N_FORMATS; format++)
        g_clear_pointer (&proof->documents[format], document_destroy);
    expectation_destroy (proof->expected);
    g_free (proof->name);
    g_free (proof);
}

static void
check_picture (const proof_t *proof, cairo_surface_t *picture, const char *viewer, size_t bytes)
{
    errors_t errors = expectation_compare (proof->expected, picture);
    g_autofree char *where = g_strdup_printf ("%s %s %d dpi", proof->name, viewer, proof->dpi);
    g_test_message ("%s: mean %.2f (%.2f off edges), worst %d, %zu bytes", where, errors.mean,
                    errors.smooth_mean, errors.worst, bytes);
    g_assert_cmpuint (errors.n_inside, >, 0);
    expect (errors.mean <= MAX_MEAN, "%s: mean error %.2f (%.2f off edges)", where, errors.mean,
            errors.smooth_mean);
    expect (errors.worst <= MAX_WORST, "%s: %d levels off at (%d,%d)", where, errors.worst,
            errors.worst_x, errors.worst_y);
    expect (errors.outside <= MAX_OUTSIDE, "%s: %d levels of paint outside", where, errors.outside);
}

/* Shows one viewer the proofs that are of the same size as the one at `first`, unless an earlier
 * one was. */
static void
show_proofs (proof_t *const *list, guint n, guint first, viewer_t viewer)
{
    const format_t format = viewer_format (viewer);
    const proof_t *model = list[first];
    g_autoptr (GPtrArray) shown = g_ptr_array_new ();
    g_autoptr (GPtrArray) documents = g_ptr_array_new ();
    for (guint i = 0; i < n && model->documents[format]; i++) {
        document_t *document = list[i]->documents[format];
        if (!document || list[i]->dpi != model->dpi ||
            document->size != model->documents[format]->size)
            continue;
        if (i < first)
            return;
        g_ptr_array_add (shown, list[i]);
        g_ptr_array_add (documents, document);
    }
    if (shown->len == 0)
        return;
    g_autofree cairo_surface_t **pictures = g_new (cairo_surface_t *, shown->len);
    documents_render ((const document_t **) documents->pdata, shown->len, viewer, model->dpi,
                      pictures);
    for (guint i = 0; i < shown->len; i++) {
        const proof_t *proof = shown->pdata[i];
        if (pictures[i])
            check_picture (proof, pictures[i], viewer_name (viewer),
                           proof->documents[format]->bytes->len);
        cairo_surface_destroy (pictures[i]);
    }
}

static document_t *
write_document (const scene_t *scene, format_t format, int dpi)
{
    g_autofree char *label = g_strdup_printf ("%d", dpi);
    document_t *document = document_create (label, format, page_size (scene) * zoom (scene), dpi);
    cairo_scale (document->cr, zoom (scene), zoom (scene));
    draw (document->cr, scene);
    size_t rasterized = cgrad_get_rasterized_count (document->cr);
    document_finish (document);

    g_autoptr (GArray) images = document_list_images (document);
    bool needs_image = format == FORMAT_PS && scene->flags & SCENE_TRANSLUCENT;
    expect ((images->len > 0) == needs_image && (rasterized > 0) == needs_image,
            "%s %s: %u images, %zu counted: %s", g_test_get_path (), format_name (format),
            images->len, rasterized, cgrad_get_rasterized_reason (document->cr));
    return document;
}

/* Whatever they hold, cairo 1.16 writes a recording with a negative origin as a blank SVG, and
 * moves an unbounded one by an arbitrary offset. */
static bool
cairo_can_write_svg (const scene_t *scene)
{
    return cairo_version () >= CAIRO_VERSION_ENCODE (1, 18, 0) ||
           !(scene->flags & (SCENE_NEGATIVE | SCENE_UNBOUNDED_RECORDING));
}

static void
check_resolution (const scene_t *scene, int dpi)
{
    proof_t *proof = g_new (proof_t, 1);
    *proof = (proof_t){ g_strdup (g_test_get_path ()), dpi, scene_expect (scene, dpi), { NULL } };
    g_ptr_array_add (proofs, proof);
    proof->documents[FORMAT_PDF] = write_document (scene, FORMAT_PDF, dpi);
    if (cairo_can_write_svg (scene))
        proof->documents[FORMAT_SVG] = write_document (scene, FORMAT_SVG, dpi);
    else
        g_test_message ("%s: no SVG, as this cairo cannot replay it there", g_test_get_path ());
    if (!(scene->flags & RECORDED))
        proof->documents[FORMAT_PS] = write_document (scene, FORMAT_PS, dpi);
    for (viewer_t viewer = 0; viewer < count_viewers (); viewer++)
        if (!viewer_is_slow_to_start (viewer))
            show_proofs (&proof, 1, 0, viewer);
    if (!(scene->flags & RECORDED))
        return;

    g_autoptr (cairo_t) cr = create_page_image (scene, dpi);
    replay (cr, scene);
    g_autofree char *label = g_strdup_printf ("%d-replayed", dpi);
    keep_picture (cairo_get_target (cr), label);
    check_picture (proof, cairo_get_target (cr), "image", 0);
}

static void
test_scene (const void *data)
{
    const scene_t *scene = data;
    check_resolution (scene, POINTS_PER_INCH);
    if (scene->flags & SCENE_FINE)
        check_resolution (scene, FINE_DPI);
}

static void
test_slow_viewers (void)
{
    if (proofs->len == 0)
        g_test_skip ("no scene has run");
    for (viewer_t viewer = 0; viewer < count_viewers (); viewer++)
        for (guint i = 0; i < proofs->len && viewer_is_slow_to_start (viewer); i++)
            show_proofs ((proof_t **) proofs->pdata, proofs->len, i, viewer);
    g_ptr_array_set_size (proofs, 0);
}

static void
remove_proofs (void)
{
    g_ptr_array_unref (proofs);
}

void
add_scenes (const char *group, const scene_t *scenes, size_t n)
{
    if (!proofs) {
        proofs = g_ptr_array_new_with_free_func (destroy_proof);
        g_assert_no_errno (atexit (remove_proofs));
    }
    g_test_set_nonfatal_assertions ();
    for (size_t i = 0; i < n; i++) {
        g_autofree char *path = g_strdup_printf ("/%s/%s", group, scenes[i].name);
        g_test_add_data_func (path, &scenes[i], test_scene);
    }
    g_autofree char *last = g_strdup_printf ("/%s/slow-viewers", group);
    g_test_add_func (last, test_slow_viewers);
}
