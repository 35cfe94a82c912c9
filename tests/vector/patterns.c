/* Patterns in documents, used otherwise than as they were made. */
#include "viewers.h"

#include "support/moves.h"

#include <cairo-svg.h>

#define SIZE MOVES_SIZE
#define MAX_MEAN 2

typedef enum {
    ON_PAGE,
    ON_LAZY_IMAGE,
    ON_OTHER_FORMAT,
    ON_NOTHING
} maker_t;

static void
check_move (maker_t maker, viewer_t viewer, moved_source_t which, const move_t *move)
{
    /* cairo 1.18 writes lazy tiles with filters, which librsvg misplaces under a transform. */
    if (maker == ON_LAZY_IMAGE && viewer == VIEWER_LIBRSVG &&
        cairo_version () >= CAIRO_VERSION_ENCODE (1, 18, 0))
        return;
    format_t format = viewer_format (viewer);
    g_autofree char *label = g_strdup_printf ("%d-%s-%s", which, move->name, viewer_name (viewer));
    g_autoptr (cgrad_source_t) source = moved_source_create (which);
    g_autoptr (document_t) page = document_create (label, format, SIZE, 300);
    g_autoptr (document_t) other =
        document_create ("other", format == FORMAT_PDF ? FORMAT_SVG : FORMAT_PDF, SIZE, 300);
    g_autoptr (cairo_t) image = create_context (SIZE, SIZE);
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_lazy (options, CGRAD_LAZY_ALWAYS);
    cgrad_set_options (image, options);

    move_draw (move, source, (cairo_t *[]){ page->cr, image, other->cr, NULL }[maker], page->cr);
    document_finish (page);
    document_finish (other);
    if (maker == ON_PAGE && which != MOVED_SHADER && which != MOVED_TRIANGLE) {
        g_autoptr (GArray) images = document_list_images (page);
        expect (images->len == 0, "%s has images", label);
    }
    g_autoptr (cairo_surface_t) picture = document_render (page, viewer, POINTS_PER_INCH);
    g_autoptr (cairo_surface_t) expected = move_expect (move, source);
    if (picture)
        assert_looks_like (picture, expected, MAX_MEAN, label);
}

/* Each source meets each viewer, with the moves taken in turn. */
static void
test_moves (const void *maker)
{
    static const viewer_t viewers[] = { VIEWER_MUPDF, VIEWER_POPPLER, VIEWER_LIBRSVG };
    size_t turn = GPOINTER_TO_INT (maker);
    for (moved_source_t which = 0; which < N_MOVED_SOURCES; which++)
        for (size_t i = 0; i < G_N_ELEMENTS (viewers); i++)
            check_move (GPOINTER_TO_INT (maker), viewers[i], which, &moves[turn++ % n_moves]);
}

static cairo_status_t
count_bytes (void *count, G_GNUC_UNUSED const unsigned char *data, unsigned length)
{
    *(size_t *) count += length;
    return CAIRO_STATUS_SUCCESS;
}

/* This version has more operators, and makes images of parts of a page. */
static void
test_lazy_in_svg_1_2 (void)
{
    g_autoptr (cgrad_source_t) sweep = moved_source_create (MOVED_SWEEP);
    g_autoptr (cairo_t) maker = create_context (600, 400);
    size_t n_bytes = 0;
    g_autoptr (cairo_surface_t) svg =
        cairo_svg_surface_create_for_stream (count_bytes, &n_bytes, SIZE, SIZE);
    cairo_svg_surface_restrict_to_version (svg, CAIRO_SVG_VERSION_1_2);
    g_autoptr (cairo_t) cr = cairo_create (svg);
    move_draw (&moves[0], sweep, maker, cr);
    cairo_surface_finish (svg);
    g_assert_cmpint (cairo_surface_status (svg), ==, CAIRO_STATUS_SUCCESS);
    g_assert_cmpuint (n_bytes, >, 10000);
}

/* cairo's writer keeps a reference to the pattern's recording, which must not keep its pixels. */
static void
test_svg_frees_pattern (void)
{
    g_autoptr (cgrad_source_t) source = moved_source_create (MOVED_TRIANGLE);
    g_autoptr (cairo_t) maker = create_context (SIZE, SIZE);
    g_autoptr (cairo_surface_t) svg = cairo_svg_surface_create (NULL, SIZE, SIZE);
    cairo_t *cr = cairo_create (svg);
    move_draw (&moves[0], source, maker, cr);
    cairo_surface_t *surface;
    cairo_pattern_get_surface (cairo_get_source (cr), &surface);
    g_autoptr (cairo_surface_t) recording = cairo_surface_reference (surface);
    cairo_surface_finish (svg);
    cairo_destroy (cr);
    g_autoptr (cairo_t) probe = cairo_create (recording);
    g_assert_cmpint (cairo_status (probe), ==, CAIRO_STATUS_SURFACE_FINISHED);
}

static void
test_image_is_not_tiled (void)
{
    static const cgrad_point_t corners[] = { { 60, 60 }, { 90, 65 }, { 70, 90 } };
    static const cgrad_color_t colors[] = { { 1, 0, 0, 1 }, { 0, 1, 0, 0.2 }, { 0, 0, 1, 0.6 } };
    static const move_t still = { .made = { .xx = 1, .yy = 1 }, .used = { .xx = 1, .yy = 1 } };
    g_autoptr (cgrad_source_t) triangle = cgrad_source_create_triangles (corners, 3, NULL, 0);
    cgrad_source_set_colors (triangle, colors, 3);
    g_autoptr (cairo_surface_t) expected = move_expect (&still, triangle);
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_output (options, CGRAD_OUTPUT_PIXELS);

    for (int by_pattern = 0; by_pattern < 2; by_pattern++) {
        const char *label = by_pattern ? "pattern" : "verb";
        g_autoptr (document_t) page = document_create (label, FORMAT_SVG, SIZE, 300);
        cgrad_set_options (page->cr, options);
        if (by_pattern) {
            move_draw (&still, triangle, page->cr, page->cr);
        } else {
            cairo_arc (page->cr, 75, 75, 72, 0, 2 * G_PI);
            assert_ok (cgrad_fill (page->cr, triangle));
        }
        document_finish (page);
        g_autoptr (cairo_surface_t) picture =
            document_render (page, VIEWER_LIBRSVG, POINTS_PER_INCH);
        if (picture)
            assert_looks_like (picture, expected, MAX_MEAN, label);
    }
}

int
main (int argc, char **argv)
{
    static const char *const paths[] = { "/patterns/from-page", "/patterns/from-image",
                                         "/patterns/from-other-format", "/patterns/from-nothing" };
    g_test_init (&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (paths); i++)
        g_test_add_data_func (paths[i], GINT_TO_POINTER (i), test_moves);
    g_test_add_func ("/patterns/lazy-in-svg-1.2", test_lazy_in_svg_1_2);
    g_test_add_func ("/patterns/svg-frees-pattern", test_svg_frees_pattern);
    g_test_add_func ("/patterns/image-is-not-tiled", test_image_is_not_tiled);
    return g_test_run ();
}
