/* Ramps and sources, made and changed with any numbers. */
#include "fuzz/api.h"

#define MAX_POINTS 24

static const char *const ramp_texts[] = {
    "red, blue",
    "red, #0f08 50%, blue 50%, #fff0",
    "in oklch longer hue, gold, 20%, teal",
    "viridis",
    "red,",
};

static const char *const css_texts[] = {
    "linear-gradient(to top right, red, #00f8)",
    "repeating-radial-gradient(at 30% 2px, red, blue 3px)",
    "repeating-conic-gradient(from 1rad, red 0 10deg, #0000 0 20deg)",
    "conic-gradient(red 25%, #0000 0) 1px 0/5px 30%, radial-gradient(red, #00f8) 0 0/9px space",
    "linear-gradient(1rad, red 50%, #0000 0) 0 0/7px 3px, radial-gradient(gold, teal)",
};

static const char shader_text[] =
    "uniform float u; uniform sampler2D image;"
    "void main () { gl_FragColor = u * texture2D (image, gl_FragCoord.xy / 32.); }";
static const char shade_text[] = "uniform float u; vec4 shade (vec4 c) { return c.bgra + u; }";

void
replace_ramp (scene_t *scene)
{
    size_t choice = take_choice (&scene->input, G_N_ELEMENTS (ramp_texts) + 2);
    cgrad_ramp_destroy (scene->ramp);
    scene->ramp = choice < G_N_ELEMENTS (ramp_texts) ? cgrad_ramp_parse (ramp_texts[choice])
                                                     : cgrad_ramp_create ();
}

void
change_ramp (scene_t *scene)
{
    input_t *input = &scene->input;
    cgrad_ramp_t *ramp = scene->ramp;
    double v[5];
    switch (take_choice (input, 10)) {
    case 0:
        cgrad_ramp_add_hint (ramp, take_number (input, 1));
        break;
    case 1:
    case 2:
        cgrad_ramp_set_extend (ramp, take_enum (input, CAIRO_EXTEND_PAD + 1));
        break;
    case 3:
        cgrad_ramp_set_color_space (ramp, take_enum (input, CGRAD_COLOR_SPACE_HWB + 1));
        break;
    case 4:
        cgrad_ramp_set_hue_method (ramp, take_enum (input, CGRAD_HUE_METHOD_DECREASING + 1));
        break;
    case 5:
        cgrad_ramp_set_premultiplied (ramp, take_choice (input, 3));
        break;
    case 6:
        check_color (cgrad_ramp_sample (ramp, take_number (input, 1)));
        break;
    default:
        take_numbers (input, 1, v, G_N_ELEMENTS (v));
        cgrad_ramp_add_color_stop_rgba (ramp, v[0], v[1], v[2], v[3], v[4]);
    }
}

static const cgrad_ramp_t *
take_optional_ramp (scene_t *scene)
{
    return take_choice (&scene->input, 3) < 2 ? scene->ramp : NULL;
}

/* Arrays are on the heap and of just their size, so that a sanitizer sees any read past them. */
static void *
take_array (input_t *input, double size, size_t n)
{
    double *numbers = g_new (double, n);
    take_numbers (input, size, numbers, n);
    return numbers;
}

static void
set_values (scene_t *scene, size_t n)
{
    g_autofree double *values = take_array (&scene->input, 1, n);
    double min = take_number (&scene->input, 1), max = 1 - take_number (&scene->input, 1);
    cgrad_source_set_values (scene->source, values, n, min, max, scene->ramp);
}

static void
set_colors (scene_t *scene, size_t n)
{
    g_autofree cgrad_color_t *colors = take_array (&scene->input, 1, 4 * n);
    cgrad_source_set_colors (scene->source, colors, n);
}

static cgrad_source_t *
create_triangles (input_t *input, const cgrad_point_t *points, size_t n)
{
    size_t n_indices = 3 * take_choice (input, 8);
    unsigned *indices = g_new (unsigned, n_indices);
    for (size_t i = 0; i < n_indices; i++)
        indices[i] = take_enum (input, MAX ((int) n, 1));
    cgrad_source_t *source = cgrad_source_create_triangles (points, n, indices, n_indices);
    g_free (indices);
    return source;
}

static cgrad_source_t *
create_lattice (input_t *input, const cgrad_point_t *points, size_t *n)
{
    size_t columns = 1 + take_choice (input, 5), rows = *n / columns;
    *n = columns * rows;
    double box[4];
    take_numbers (input, SIDE, box, G_N_ELEMENTS (box));
    int is_mesh = take_choice (input, 2);
    cgrad_source_t *source =
        is_mesh ? cgrad_source_create_mesh (points, columns, rows)
                : cgrad_source_create_grid (columns, rows, box[0], box[1], box[2], box[3]);
    cgrad_source_set_interpolation (source, take_enum (input, CGRAD_INTERPOLATION_SMOOTH + 1));
    if (is_mesh)
        cgrad_source_set_color_space (source, take_enum (input, CGRAD_COLOR_SPACE_OKLAB + 1));
    return source;
}

static void
create_from_points (scene_t *scene, int kind)
{
    input_t *input = &scene->input;
    size_t n = scene->n_points = (take_choice (input, MAX_POINTS) + 3) % MAX_POINTS;
    g_autofree cgrad_point_t *points = take_array (input, SIDE, 2 * n);
    if (kind == 0) {
        scene->source = cgrad_source_create_polyline (points, n, take_choice (input, 2));
    } else if (kind == 1) {
        scene->source = create_triangles (input, points, n);
    } else if (kind > 2) {
        scene->source = create_lattice (input, points, &scene->n_points);
        n = scene->n_points;
    } else {
        cgrad_marker_t shape = take_enum (input, CGRAD_MARKER_STAR + 1);
        scene->source = cgrad_source_create_markers (points, n, shape, take_number (input, 8));
    }
    int coloring = take_choice (input, 8);
    if (coloring < 4)
        set_values (scene, n);
    else if (coloring < 7)
        set_colors (scene, n);
}

static cgrad_source_t *
create_from_pattern (input_t *input, const double v[6])
{
    cairo_pattern_t *pattern =
        take_choice (input, 2) ? cairo_pattern_create_radial (v[0], v[1], v[2], v[3], v[4], v[5])
                               : cairo_pattern_create_linear (v[0], v[1], v[2], v[3]);
    for (int i = take_choice (input, 4); i > 0; i--)
        cairo_pattern_add_color_stop_rgba (pattern, take_number (input, 1), i % 2, 0, 1, 1.0 / i);
    cairo_matrix_t matrix = take_matrix (input);
    cairo_pattern_set_matrix (pattern, &matrix);
    cairo_pattern_set_extend (pattern, take_choice (input, CAIRO_EXTEND_PAD + 1));

    matrix = take_matrix (input);
    cgrad_radial_check_t *check = cgrad_radial_check_create (pattern, &matrix, 4, 4);
    check_message (cgrad_radial_check_status (check), cgrad_radial_check_get_message (check));
    cgrad_radial_check_destroy (check);

    cgrad_source_t *source = cgrad_source_create_from_pattern (pattern);
    cairo_pattern_destroy (pattern);
    return source;
}

static cgrad_source_t *
create_from_patches (input_t *input)
{
    cairo_pattern_t *pattern = cairo_pattern_create_mesh ();
    for (int i = take_choice (input, 3); i > 0; i--) {
        cairo_mesh_pattern_begin_patch (pattern);
        for (unsigned corner = 0; corner < 4; corner++) {
            double v[6];
            take_numbers (input, SIDE, v, G_N_ELEMENTS (v));
            if (corner > 0 && take_choice (input, 2))
                cairo_mesh_pattern_curve_to (pattern, v[0], v[1], v[2], v[3], v[4], v[5]);
            else
                cairo_mesh_pattern_line_to (pattern, v[0], v[1]);
            take_numbers (input, 1, v, 2);
            cairo_mesh_pattern_set_corner_color_rgba (pattern, corner, v[0], corner % 2, 0,
                                                      1 - v[1]);
        }
        cairo_mesh_pattern_end_patch (pattern);
    }
    cgrad_source_t *source = cgrad_source_create_from_pattern (pattern);
    cairo_pattern_destroy (pattern);
    return source;
}

static cgrad_source_t *
create_from_numbers (scene_t *scene, int kind)
{
    input_t *input = &scene->input;
    const cgrad_ramp_t *ramp = scene->ramp;
    double v[6];
    take_numbers (input, SIDE, v, G_N_ELEMENTS (v));
    switch (kind) {
    case 0:
        return cgrad_source_create_sweep (v[0], v[1], v[2] * G_PI / 16, v[3] * G_PI / 16, ramp);
    case 1:
        return cgrad_source_create_linear (v[0], v[1], v[2], v[3], ramp);
    case 2:
        return cgrad_source_create_radial (v[0], v[1], v[2], v[3], v[4], v[5], ramp);
    case 3:
        return create_from_pattern (input, v);
    default:
        if (take_choice (input, 16) == 15)
            return cgrad_source_create_shader (shader_text, v[0], v[1]);
        return cgrad_source_create_from_css (
            css_texts[take_choice (input, G_N_ELEMENTS (css_texts))], v[0], v[1]);
    }
}

void
replace_source (scene_t *scene)
{
    cgrad_source_destroy (scene->source);
    scene->n_points = 0;
    int kind = take_choice (&scene->input, 13);
    if (kind == 12) {
        scene->source = create_from_patches (&scene->input);
    } else if (kind < 5) {
        scene->source = create_from_numbers (scene, kind);
    } else if (kind < 10) {
        create_from_points (scene, kind - 5);
    } else {
        const cgrad_ramp_t *along = take_optional_ramp (scene);
        scene->source = cgrad_source_create_stroke (along, take_optional_ramp (scene));
    }
}

static void
set_marker_path (scene_t *scene)
{
    static const int lengths[] = { 2, 2, 4, 1 };
    g_autoptr (GArray) data = g_array_new (FALSE, FALSE, sizeof (cairo_path_data_t));
    for (int i = take_choice (&scene->input, 8); i > 0; i--) {
        int type = take_choice (&scene->input, G_N_ELEMENTS (lengths));
        cairo_path_data_t item = { .header = { type, lengths[type] } };
        g_array_append_val (data, item);
        for (int j = 1; j < lengths[type]; j++) {
            item.point.x = take_number (&scene->input, 1);
            item.point.y = take_number (&scene->input, 1);
            g_array_append_val (data, item);
        }
    }
    cairo_path_t path = { .data = (cairo_path_data_t *) data->data, .num_data = (int) data->len };
    cgrad_source_set_marker_path (scene->source, &path, take_enum (&scene->input, 2));
}

static void
set_outline (scene_t *scene)
{
    double v[5];
    take_numbers (&scene->input, 4, v, G_N_ELEMENTS (v));
    cgrad_source_set_outline (scene->source, v[0], &(cgrad_color_t){ v[1], v[2], v[3], v[4] });
}

static void
set_widths (scene_t *scene)
{
    size_t n = scene->n_points ? scene->n_points : (size_t) take_choice (&scene->input, 6);
    g_autofree void *factors = take_array (&scene->input, 3, n);
    cgrad_source_set_widths (scene->source, factors, n);
}

static void
change_points (scene_t *scene)
{
    input_t *input = &scene->input;
    size_t n = take_choice (input, 8) < 7 ? scene->n_points : (size_t) take_choice (input, 3);
    int choice = take_choice (input, 6);
    g_autofree void *array = take_array (input, SIDE, choice < 2 ? (choice + 1) * n : 0);
    if (choice == 0)
        cgrad_source_set_sizes (scene->source, array, n);
    else if (choice == 1)
        cgrad_source_set_points (scene->source, array, n);
    else if (choice == 2)
        set_values (scene, n);
    else if (choice == 3)
        set_colors (scene, n);
    else if (choice == 4)
        set_outline (scene);
    else
        set_marker_path (scene);
}

static void
change_stroke (scene_t *scene)
{
    input_t *input = &scene->input;
    double range[2];
    switch (take_choice (input, 7)) {
    case 0:
        cgrad_source_set_along_ramp (scene->source, take_optional_ramp (scene));
        break;
    case 1:
        cgrad_source_set_across_ramp (scene->source, take_optional_ramp (scene));
        break;
    case 2:
        take_numbers (input, SIDE, range, G_N_ELEMENTS (range));
        cgrad_source_set_along_range (scene->source, range[0], range[1]);
        break;
    case 3:
        cgrad_source_set_along_restart (scene->source, take_choice (input, 3));
        break;
    case 4:
        set_widths (scene);
        break;
    case 5:
        set_outline (scene);
        break;
    default:
        cgrad_source_set_blend_crossings (scene->source, take_choice (input, 3));
    }
}

static void
change_glsl (scene_t *scene)
{
    input_t *input = &scene->input;
    int choice = take_choice (input, 16);
    if (choice < 8) {
        size_t n = (take_choice (input, 3) + 1) % 3;
        g_autofree double *values = take_array (input, 1, n);
        cgrad_source_set_uniform (scene->source, "u", values, n);
    } else if (choice < 12) {
        int side = take_choice (input, 4);
        cairo_surface_t *image =
            cairo_image_surface_create (take_choice (input, CAIRO_FORMAT_RGB30 + 1), side, side);
        cgrad_source_set_uniform_surface (scene->source, "image", image,
                                          take_enum (input, CAIRO_EXTEND_PAD + 1));
        cairo_surface_destroy (image);
    } else if (choice == 12) {
        cgrad_source_set_uniform_ramp (scene->source, "image", take_optional_ramp (scene));
    } else {
        cgrad_source_set_shade (scene->source, choice == 15 ? shade_text : NULL);
    }
}

void
change_source (scene_t *scene)
{
    cgrad_status_t before = cgrad_source_status (scene->source);
    int choice = take_choice (&scene->input, 8);
    if (choice < 2) {
        cairo_matrix_t matrix = take_matrix (&scene->input);
        cgrad_source_set_matrix (scene->source, &matrix);
    } else if (choice < 4) {
        change_points (scene);
    } else if (choice < 6) {
        change_stroke (scene);
    } else if (choice == 6) {
        cgrad_source_set_dither (scene->source, take_choice (&scene->input, 3));
    } else {
        change_glsl (scene);
    }
    g_assert_true (!before || cgrad_source_status (scene->source) == before);
}
