/* Lays out the other examples' pictures as the two in the README. Usage: gallery [FOLDER] */
#include <cairo.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

#define WIDTH 880

/* Each picture is scaled to `width`. A round one is cut to the size of the charts beside it. */
typedef struct {
    const char *name;
    double x, y, width;
    bool round;
} tile_t;

/* Each list ends at a tile with no name. */
static const tile_t banner[] = {
    { "doughnut", 8, 4, 144, false }, { "knot", 152, 4, 144, false },
    { "wheel", 296, 4, 144, false },  { "triangle", 440, 4, 144, false },
    { "track", 584, 4, 288, false },  { 0 },
};

static const tile_t gallery[] = {
    { "text", 40, 8, 800, false },
    { "sweep", 20, 184, 210, true },
    { "pie", 230, 184, 210, false },
    { "doughnut", 440, 184, 210, false },
    { "wheel", 650, 184, 210, false },
    { "curve", 20, 394, 840, false },
    { "rings", 20, 630, 840, false },
    { "track", 24, 844, 552, false },
    { "knot", 584, 844, 276, false },
    { "bagua", 20, 1120, 840, false },
    { "tube", 20, 1396, 840, false },
    { "triangle", 20, 1626, 210, false },
    { "field", 230, 1626, 210, false },
    { "discs", 456, 1594, 388, false },
    { 0 },
};

static bool
draw_tile (cairo_t *cr, const char *folder, const tile_t *tile)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/%s.png", folder, tile->name);
    cairo_surface_t *picture = cairo_image_surface_create_from_png (path);
    if (cairo_surface_status (picture) != CAIRO_STATUS_SUCCESS) {
        fprintf (stderr, "cannot read %s: run the example '%s' first\n", path, tile->name);
        return false;
    }

    double scale = tile->width / cairo_image_surface_get_width (picture);
    cairo_save (cr);
    cairo_translate (cr, tile->x, tile->y);
    cairo_scale (cr, scale, scale);
    if (tile->round) {
        cairo_arc (cr, 250, 250, 210, 0, 2 * M_PI);
        cairo_clip (cr);
    }
    cairo_set_source_surface (cr, picture, 0, 0);
    cairo_paint (cr);
    cairo_restore (cr);
    cairo_surface_destroy (picture);
    return true;
}

static bool
write_sheet (const char *folder, const char *name, const tile_t *tiles, int height)
{
    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, height);
    cairo_t *cr = cairo_create (surface);
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);

    bool done = true;
    for (const tile_t *tile = tiles; done && tile->name; tile++)
        done = draw_tile (cr, folder, tile);

    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/%s.png", folder, name);
    if (done && cairo_surface_write_to_png (surface, path) != CAIRO_STATUS_SUCCESS) {
        perror (path);
        done = false;
    }

    cairo_destroy (cr);
    cairo_surface_destroy (surface);
    return done;
}

int
main (int argc, char **argv)
{
    const char *folder = argc > 1 ? argv[1] : ".";
    return !(write_sheet (folder, "banner", banner, 152) &&
             write_sheet (folder, "gallery", gallery, 1866));
}
