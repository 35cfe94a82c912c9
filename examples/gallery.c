/* Lays out the other examples' pictures as the one in the README. Usage: gallery [FOLDER] */
#include <cairo.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

#define WIDTH 880
#define HEIGHT 1866

/* Each picture is scaled to `width`. A round one is cut to the size of the charts beside it. */
static const struct {
    const char *name;
    double x, y, width;
    bool round;
} tiles[] = {
    { "text", 40, 8, 800, false },      { "sweep", 20, 184, 210, true },
    { "pie", 230, 184, 210, false },    { "doughnut", 440, 184, 210, false },
    { "wheel", 650, 184, 210, false },  { "curve", 20, 394, 840, false },
    { "rings", 20, 630, 840, false },   { "track", 24, 844, 552, false },
    { "knot", 584, 844, 276, false },   { "bagua", 20, 1120, 840, false },
    { "tube", 20, 1396, 840, false },   { "triangle", 20, 1626, 210, false },
    { "field", 230, 1626, 210, false }, { "discs", 456, 1594, 388, false },
};

static bool
draw_tile (cairo_t *cr, const char *folder, size_t i)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/%s.png", folder, tiles[i].name);
    cairo_surface_t *picture = cairo_image_surface_create_from_png (path);
    if (cairo_surface_status (picture) != CAIRO_STATUS_SUCCESS) {
        fprintf (stderr, "cannot read %s: run the example '%s' first\n", path, tiles[i].name);
        return false;
    }

    double scale = tiles[i].width / cairo_image_surface_get_width (picture);
    cairo_save (cr);
    cairo_translate (cr, tiles[i].x, tiles[i].y);
    cairo_scale (cr, scale, scale);
    if (tiles[i].round) {
        cairo_arc (cr, 250, 250, 210, 0, 2 * M_PI);
        cairo_clip (cr);
    }
    cairo_set_source_surface (cr, picture, 0, 0);
    cairo_paint (cr);
    cairo_restore (cr);
    cairo_surface_destroy (picture);
    return true;
}

int
main (int argc, char **argv)
{
    const char *folder = argc > 1 ? argv[1] : ".";
    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create (surface);
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);

    bool done = true;
    for (size_t i = 0; done && i < sizeof tiles / sizeof *tiles; i++)
        done = draw_tile (cr, folder, i);

    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/gallery.png", folder);
    if (done && cairo_surface_write_to_png (surface, path) != CAIRO_STATUS_SUCCESS) {
        perror (path);
        done = false;
    }

    cairo_destroy (cr);
    cairo_surface_destroy (surface);
    return !done;
}
