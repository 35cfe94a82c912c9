#include "scenes.h"

#include <string.h>

/* A large scene then has enough markers for their table, and for sorting on several threads. */
#define PIXELS_PER_MARKER 10
#define MARKER_SIZE 5

static const char shader[] =
    "uniform sampler2D colors;\n"
    "void main () { gl_FragColor = texture2D (colors, gl_FragCoord.xy / u_resolution); }\n";

/* Its derivative makes it a fragment shader. */
static const char shade[] =
    "vec4 shade (vec4 color) { return color.bgra * dFdx (gl_FragCoord.x); }\n";

static cgrad_source_t *
create_from_points (scene_t scene, const cgrad_ramp_t *ramp, int size)
{
    int n = scene == SCENE_MARKERS ? size * size / PIXELS_PER_MARKER + 1 : 3 * (size / 16 + 1);
    cgrad_point_t *points = g_new (cgrad_point_t, n);
    double *values = g_new (double, n);
    for (int i = 0; i < n; i++) {
        /* Steps that are far from any simple fraction spread the points evenly. */
        points[i].x = size * ((i * 755 + 100) % 1009) / 1009.0;
        points[i].y = size * ((i * 577 + 100) % 1013) / 1013.0;
        values[i] = i;
    }

    cgrad_source_t *source =
        scene == SCENE_POLYLINE ? cgrad_source_create_polyline (points, n, false)
        : scene == SCENE_TRIANGLES
            ? cgrad_source_create_triangles (points, n, NULL, 0)
            : cgrad_source_create_markers (points, n, CGRAD_MARKER_STAR, MARKER_SIZE);
    cgrad_source_set_values (source, values, n, 0, n, ramp);
    g_free (points);
    g_free (values);
    return source;
}

cgrad_source_t *
scene_create (scene_t scene, const cgrad_ramp_t *ramp, int size)
{
    cgrad_source_t *source;
    switch (scene) {
    case SCENE_SWEEP:
        return cgrad_source_create_sweep (0.4 * size, 0.6 * size, 1, 7, ramp);
    case SCENE_LINEAR:
        return cgrad_source_create_linear (0, 0, size, 0.3 * size, ramp);
    case SCENE_RADIAL:
        return cgrad_source_create_radial (0.3 * size, 0.3 * size, 0, 0.5 * size, 0.5 * size, size,
                                           ramp);
    case SCENE_STROKE:
        return cgrad_source_create_stroke (ramp, NULL);
    case SCENE_SHADER:
        source = cgrad_source_create_shader (shader, size, size);
        cgrad_source_set_uniform_ramp (source, "colors", ramp);
        return source;
    case SCENE_SHADED:
        source = scene_create (SCENE_LINEAR, ramp, size);
        cgrad_source_set_shade (source, shade);
        return source;
    default:
        return create_from_points (scene, ramp, size);
    }
}

cairo_t *
scene_draw (scene_t scene, const cgrad_source_t *source, way_t way, cgrad_backend_t backend,
            int size)
{
    cairo_t *cr = create_context (size, size);
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_backend (options, backend);
    cgrad_options_set_lazy (options,
                            way == WAY_LAZY_PATTERN ? CGRAD_LAZY_ALWAYS : CGRAD_LAZY_NEVER);
    cgrad_options_set_output (options,
                              way == WAY_VECTORS ? CGRAD_OUTPUT_VECTORS : CGRAD_OUTPUT_PIXELS);
    assert_ok (cgrad_set_options (cr, options));

    bool is_line = scene == SCENE_STROKE || scene == SCENE_POLYLINE;
    cairo_set_line_width (cr, size / 8.0);
    cairo_move_to (cr, 0, 0);
    cairo_curve_to (cr, 2 * size, size, -size, size, size, 0);

    if (way == WAY_VERB || way == WAY_VECTORS) {
        (is_line ? cgrad_stroke : cgrad_paint) (cr, source);
    } else {
        g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, source);
        cairo_set_source (cr, pattern);
        (is_line ? cairo_stroke : cairo_paint) (cr);
    }
    return cr;
}

static int
count_bytes (cairo_t *cr)
{
    cairo_surface_t *image = cairo_get_target (cr);
    return cairo_image_surface_get_stride (image) * cairo_image_surface_get_height (image);
}

static const unsigned char *
get_bytes (cairo_t *cr)
{
    return cairo_image_surface_get_data (cairo_get_target (cr));
}

static bool
is_clear (cairo_t *cr)
{
    const unsigned char *bytes = get_bytes (cr);
    return bytes[0] == 0 && memcmp (bytes, bytes + 1, count_bytes (cr) - 1) == 0;
}

void
assert_drawn (cairo_t *cr)
{
    g_assert_cmpstr (cgrad_get_last_message (cr), ==, "");
    g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
    g_assert_false (is_clear (cr));
}

void
assert_same_picture (cairo_t *cr, cairo_t *expected)
{
    assert_drawn (cr);
    assert_drawn (expected);
    g_assert_cmpmem (get_bytes (cr), count_bytes (cr), get_bytes (expected),
                     count_bytes (expected));
}

void
assert_refused (cairo_t *cr, cgrad_status_t status, const char *glob)
{
    if (!g_pattern_match_simple (glob, cgrad_get_last_message (cr)))
        g_error ("\"%s\" does not match \"%s\"", cgrad_get_last_message (cr), glob);
    g_assert_cmpint (cgrad_get_last_status (cr), ==, status);
    g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
    g_assert_true (is_clear (cr));
}
