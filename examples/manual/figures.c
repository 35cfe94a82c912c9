/* The manual's figures for rules of geometry and colour. Usage: figures FOLDER */
#include <cgrad.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

/* A figure is a row of square panels, each over its caption. */
#define N_PANELS 4
#define SIDE 180
#define CAPTION 26
#define RADIUS 72.0

#define SUNSET "#ffd84a, #f0506e, #4338ca"

static void
stroke_guide (cairo_t *cr, bool is_dashed)
{
    cairo_set_dash (cr, (double[]){ 4 }, is_dashed, 0);
    cairo_set_source_rgb (cr, 0.1, 0.1, 0.1);
    cairo_set_line_width (cr, 1.5);
    cairo_stroke (cr);
}

static void
fill_with (cairo_t *cr, cgrad_source_t *source, cgrad_ramp_t *ramp)
{
    cgrad_fill (cr, source);
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (ramp);
}

static void
draw_sweep (cairo_t *cr, int panel)
{
    static const double angles[N_PANELS][2] = {
        { 0, 2 * M_PI }, { -M_PI / 2, M_PI / 4 }, { -M_PI / 2, M_PI / 4 }, { 0, M_PI / 3 }
    };
    cgrad_ramp_t *ramp = cgrad_ramp_parse (SUNSET);
    cgrad_ramp_set_extend (ramp, panel == 3 ? CAIRO_EXTEND_REPEAT : CAIRO_EXTEND_PAD);
    cgrad_source_t *sweep =
        cgrad_source_create_sweep (0, 0, angles[panel][0], angles[panel][1], ramp);
    if (panel == 2)
        cgrad_source_set_seam (sweep, -M_PI / 2);
    cairo_arc (cr, 0, 0, RADIUS, 0, 2 * M_PI);
    fill_with (cr, sweep, ramp);

    for (int end = 0; end < 2; end++) {
        cairo_move_to (cr, 0, 0);
        cairo_line_to (cr, (RADIUS + 12) * cos (angles[panel][end]),
                       (RADIUS + 12) * sin (angles[panel][end]));
        stroke_guide (cr, end == 0);
    }
}

static void
draw_extend (cairo_t *cr, int panel)
{
    static const cairo_extend_t modes[N_PANELS] = { CAIRO_EXTEND_PAD, CAIRO_EXTEND_REPEAT,
                                                    CAIRO_EXTEND_REFLECT, CAIRO_EXTEND_NONE };
    cgrad_ramp_t *ramp = cgrad_ramp_parse (SUNSET);
    cgrad_ramp_set_extend (ramp, modes[panel]);
    cairo_rectangle (cr, -RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS);
    fill_with (cr, cgrad_source_create_linear (-RADIUS / 3, 0, RADIUS / 3, 0, ramp), ramp);

    for (int end = -1; end <= 1; end += 2) {
        cairo_move_to (cr, end * RADIUS / 3, -RADIUS - 8);
        cairo_line_to (cr, end * RADIUS / 3, RADIUS + 8);
        stroke_guide (cr, end < 0);
    }
}

static void
draw_marker (cairo_t *cr, int panel)
{
    static const cgrad_marker_t shapes[N_PANELS] = { CGRAD_MARKER_CIRCLE, CGRAD_MARKER_SQUARE,
                                                     CGRAD_MARKER_TRIANGLE, CGRAD_MARKER_STAR };
    cgrad_source_t *marker =
        cgrad_source_create_markers (&(cgrad_point_t){ 0, 0 }, 1, shapes[panel], 2 * RADIUS);
    cgrad_source_set_colors (marker, &(cgrad_color_t){ 0.94, 0.31, 0.43, 1 }, 1);
    cgrad_paint (cr, marker);
    cgrad_source_destroy (marker);
    cairo_arc (cr, 0, 0, RADIUS, 0, 2 * M_PI);
    stroke_guide (cr, true);
}

static void
draw_stroke (cairo_t *cr, int panel)
{
    cgrad_ramp_t *along =
        cgrad_ramp_parse (panel == 2 ? "#ffb00099, #f0506e99, #4338ca99" : SUNSET);
    cgrad_ramp_t *across = cgrad_ramp_parse ("#555, white, #555");
    cgrad_source_t *stroke = cgrad_source_create_stroke (along, panel == 3 ? across : NULL);
    if (panel == 0) {
        cairo_move_to (cr, -45, 60);
        cairo_line_to (cr, 0, -55);
        cairo_line_to (cr, 45, 60);
    } else if (panel == 3) {
        cairo_move_to (cr, -40, 40);
        cairo_line_to (cr, 40, -40);
    } else {
        cairo_move_to (cr, -60, 55);
        cairo_curve_to (cr, 170, -100, -170, -100, 60, 55);
    }
    cairo_set_line_width (cr, panel == 3 ? 64 : panel == 0 ? 36 : 22);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cgrad_stroke (cr, stroke);
    cgrad_source_destroy (stroke);
    cgrad_ramp_destroy (across);
    cgrad_ramp_destroy (along);
}

/* A square of two triangles. In the odd panels, the second's corners are not quite the first's. */
static void
draw_triangles (cairo_t *cr, int panel)
{
    const double size = 12, near = panel % 2 * 1e-6, zoom = 2 * RADIUS / size;
    const cgrad_point_t corners[] = { { 0, 0 },    { size, 0 },           { size, size },
                                      { 0, near }, { size - near, size }, { 0, size } };
    cgrad_color_t colors[6];
    for (int i = 0; i < 6; i++)
        colors[i] = (cgrad_color_t){ 0.26, 0.22, 0.79, panel < 2 ? 1 : 0.6 };
    cgrad_source_t *square = cgrad_source_create_triangles (corners, 6, NULL, 0);
    cgrad_source_set_colors (square, colors, 6);
    cairo_surface_t *pixels = cgrad_source_render (square, NULL, NULL, (int) size, (int) size);
    cgrad_source_destroy (square);

    cairo_scale (cr, zoom, zoom);
    cairo_set_source_surface (cr, pixels, -size / 2, -size / 2);
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
    cairo_paint (cr);
    cairo_surface_destroy (pixels);
}

typedef struct {
    const char *file;
    void (*draw) (cairo_t *cr, int panel); /* Round the origin. */
    const char *captions[N_PANELS];
} figure_t;

static bool
write_figure (const figure_t *figure, const char *folder)
{
    cairo_surface_t *surface =
        cairo_image_surface_create (CAIRO_FORMAT_RGB24, N_PANELS * SIDE, SIDE + CAPTION);
    cairo_t *cr = cairo_create (surface);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_paint (cr);
    cairo_set_source_rgb (cr, 0.1, 0.1, 0.1);
    cairo_set_font_size (cr, 14);

    bool is_drawn = true;
    for (int i = 0; i < N_PANELS; i++) {
        cairo_text_extents_t extents;
        cairo_text_extents (cr, figure->captions[i], &extents);
        cairo_move_to (cr, (i + 0.5) * SIDE - extents.x_advance / 2, SIDE + CAPTION / 2.0);
        cairo_show_text (cr, figure->captions[i]);
        cairo_new_path (cr);

        cairo_save (cr);
        cairo_translate (cr, (i + 0.5) * SIDE, SIDE / 2.0);
        figure->draw (cr, i);
        cairo_restore (cr);
        is_drawn &= cgrad_get_last_status (cr) == CGRAD_STATUS_SUCCESS;
    }

    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/%s", folder, figure->file);
    is_drawn &= cairo_surface_write_to_png (surface, path) == CAIRO_STATUS_SUCCESS;
    if (!is_drawn)
        fprintf (stderr, "%s could not be made\n", path);
    cairo_destroy (cr);
    cairo_surface_destroy (surface);
    return is_drawn;
}

int
main (int argc, char **argv)
{
    static const figure_t figures[] = {
        { "sweep-angles.png",
          draw_sweep,
          { "A full turn", "Less, padded", "The seam at angle1", "Repeated" } },
        { "extend-modes.png", draw_extend, { "Pad", "Repeat", "Reflect", "None" } },
        { "marker-sizes.png", draw_marker, { "Circle", "Square", "Triangle", "Star" } },
        { "stroke-rules.png",
          draw_stroke,
          { "A join blends", "Later lies on top", "Alpha does not add up", "Caps are balls" } },
        { "triangle-seams.png",
          draw_triangles,
          { "One mesh", "Two meshes", "One, translucent", "Two, translucent" } },
    };
    bool is_drawn = true;
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++)
        is_drawn &= write_figure (&figures[i], argc > 1 ? argv[1] : ".");
    return !is_drawn;
}
