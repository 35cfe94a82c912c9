/* Text in a gradient: a cgrad pattern is a source like any other. Usage: text [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);

    const char *text = "cgrad";
    cairo_text_extents_t box;
    cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size (cr, 170);
    cairo_text_extents (cr, text, &box);
    cairo_move_to (cr, 500 - box.x_bearing - box.width / 2, 120 - box.y_bearing - box.height / 2);

    /* The colours fan out from a point below the word. */
    double up = -M_PI / 2, spread = 0.9;
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("in oklab, #35e6c8, #4f7cff, #e94fc1, #ffc24a");
    cairo_pattern_t *fan =
        cgrad_pattern_create_sweep (cr, 500, 320, up - spread, up + spread, ramp);
    cairo_set_source (cr, fan);
    cairo_show_text (cr, text);

    cairo_pattern_destroy (fan);
    cgrad_ramp_destroy (ramp);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/text.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1000, 240);
    cairo_t *cr = cairo_create (surface);
    draw (cr);

    int status = 1;
    if (cgrad_get_last_status (cr) != CGRAD_STATUS_SUCCESS)
        fprintf (stderr, "%s\n", cgrad_get_last_message (cr));
    else if (cairo_surface_write_to_png (surface, path) != CAIRO_STATUS_SUCCESS)
        perror (path);
    else
        status = 0;

    cairo_destroy (cr);
    cairo_surface_destroy (surface);
    return status;
}
