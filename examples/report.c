/* A report of three pages, which one function draws for PDF, PostScript, SVG and PNG.
 * Usage: report [FOLDER] */
#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>
#include <cgrad.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

/* A5 on its side, in points. */
#define WIDTH 595
#define HEIGHT 420
#define MARGIN 44

#define PNG_SCALE 2
#define NOON (-M_PI / 2)
#define N_POINTS 600
#define COUNT(array) ((int) (sizeof (array) / sizeof *(array)))

#define COLORS "in oklab, #14b8a6, #4f6bff, #d946b5, #ffb02e"

/* In km/h, at the ends of the track's ramp. */
#define SLOW 12.0
#define FAST 42.0

typedef enum {
    HEADING,
    FIGURE,
    LABEL,
    NOTE
} style_t;
typedef enum {
    LEFT,
    CENTER,
    RIGHT
} align_t;

/* The figures are made up. */
static const struct {
    const char *name;
    int kilometers;
} rides[] = {
    { "Commuting", 1840 }, { "Club rides", 1320 }, { "Touring", 960 },
    { "Gravel", 610 },     { "Errands", 390 },     { "Racing", 280 },
};

static const struct {
    const char *name, *goal;
    int percent;
} goals[] = {
    { "Distance", "of 6000 km", 90 },
    { "Climbing", "of 48 000 m", 64 },
    { "Days out", "of 150 days", 118 },
};

static void
show (cairo_t *cr, style_t style, align_t align, double x, double y, const char *text)
{
    static const double sizes[] = { [HEADING] = 24, [FIGURE] = 26, [LABEL] = 12, [NOTE] = 10 };
    cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL,
                            style <= FIGURE ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size (cr, sizes[style]);
    if (style == NOTE)
        cairo_set_source_rgb (cr, 0.42, 0.45, 0.54);
    else
        cairo_set_source_rgb (cr, 0.1, 0.12, 0.2);

    cairo_text_extents_t box;
    cairo_text_extents (cr, text, &box);
    cairo_move_to (cr, x - box.x_advance * (int) align / 2, y);
    cairo_show_text (cr, text);
    cairo_new_path (cr);
}

static void
set_pale (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.91, 0.92, 0.95);
}

static cgrad_status_t
fill_bar (cairo_t *cr, const cgrad_ramp_t *ramp, double x, double y, double width, double height)
{
    cgrad_source_t *bar = cgrad_source_create_linear (x, 0, x + width, 0, ramp);
    cairo_rectangle (cr, x, y, width, height);
    cgrad_status_t status = cgrad_fill (cr, bar);
    cgrad_source_destroy (bar);
    return status;
}

static void
draw_legend_row (cairo_t *cr, int row, cgrad_color_t color)
{
    double y = 152 + 33 * row;
    cairo_set_source_rgb (cr, color.red, color.green, color.blue);
    cairo_arc (cr, 346, y - 4, 6, 0, 2 * M_PI);
    cairo_fill (cr);

    char text[32];
    snprintf (text, sizeof text, "%d km", rides[row].kilometers);
    show (cr, LABEL, LEFT, 362, y, rides[row].name);
    show (cr, LABEL, RIGHT, WIDTH - MARGIN, y, text);
    set_pale (cr);
    cairo_rectangle (cr, 340, y + 12, WIDTH - MARGIN - 340, 1);
    cairo_fill (cr);
}

static cgrad_status_t
draw_doughnut (cairo_t *cr, const cgrad_ramp_t *ramp)
{
    const double x = 170, y = 236, outer = 122, inner = 76, half_gap = 1.5;
    int total = 0;
    for (int i = 0; i < COUNT (rides); i++)
        total += rides[i].kilometers;

    double turns[COUNT (rides) + 1] = { 0 };
    for (int i = 0; i < COUNT (rides); i++) {
        turns[i + 1] = turns[i] + (double) rides[i].kilometers / total;
        draw_legend_row (cr, i, cgrad_ramp_sample (ramp, (turns[i] + turns[i + 1]) / 2));
    }

    char text[16];
    snprintf (text, sizeof text, "%d", total);
    show (cr, FIGURE, CENTER, x, y + 4, text);
    show (cr, NOTE, CENTER, x, y + 22, "kilometres");

    for (int i = 0; i < COUNT (rides); i++) {
        double start = NOON + 2 * M_PI * turns[i], end = NOON + 2 * M_PI * turns[i + 1];
        cairo_new_sub_path (cr);
        cairo_arc (cr, x, y, outer, start + half_gap / outer, end - half_gap / outer);
        cairo_arc_negative (cr, x, y, inner, end - half_gap / inner, start + half_gap / inner);
        cairo_close_path (cr);
    }
    cgrad_source_t *sweep = cgrad_source_create_sweep (x, y, NOON, NOON + 2 * M_PI, ramp);
    cgrad_status_t status = cgrad_fill (cr, sweep);
    cgrad_source_destroy (sweep);
    return status;
}

static cgrad_status_t
draw_rings (cairo_t *cr, const cgrad_ramp_t *ramp)
{
    const double y = 212, radius = 62, step = 181;
    cairo_set_line_width (cr, 21);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

    cgrad_status_t status = CGRAD_STATUS_SUCCESS;
    for (int i = 0; i < COUNT (goals) && !status; i++) {
        double x = WIDTH / 2.0 + step * (i - 1), turns = goals[i].percent / 100.0;
        char text[16];
        snprintf (text, sizeof text, "%d%%", goals[i].percent);
        show (cr, FIGURE, CENTER, x, y + 9, text);
        show (cr, LABEL, CENTER, x, y + 104, goals[i].name);
        show (cr, NOTE, CENTER, x, y + 121, goals[i].goal);
        set_pale (cr);
        cairo_arc (cr, x, y, radius, 0, 2 * M_PI);
        cairo_stroke (cr);

        cgrad_source_t *colors = cgrad_source_create_stroke (ramp, NULL);
        cgrad_source_set_along_range (colors, 0, 2 * M_PI * radius * fmax (turns, 1));
        cairo_arc (cr, x, y, radius, NOON, NOON + 2 * M_PI * turns);
        status = cgrad_stroke (cr, colors);
        cgrad_source_destroy (colors);
    }
    return status;
}

static cgrad_status_t
draw_speed_key (cairo_t *cr, const cgrad_ramp_t *ramp)
{
    const double width = 160, x = (WIDTH - width) / 2, y = 358;
    char text[16];
    snprintf (text, sizeof text, "%g km/h", SLOW);
    show (cr, NOTE, RIGHT, x - 8, y, text);
    snprintf (text, sizeof text, "%g km/h", FAST);
    show (cr, NOTE, LEFT, x + width + 8, y, text);
    return fill_bar (cr, ramp, x, y - 7, width, 7);
}

/* The track is opaque, since PostScript could hold a translucent one only as an image. */
static cgrad_status_t
draw_track (cairo_t *cr, const cgrad_ramp_t *ramp)
{
    for (int x = MARGIN; x <= WIDTH - MARGIN; x += 39)
        cairo_rectangle (cr, x - 0.5, 102, 1, 234);
    for (int y = 102; y <= 336; y += 39)
        cairo_rectangle (cr, MARGIN, y - 0.5, WIDTH - 2 * MARGIN, 1);
    set_pale (cr);
    cairo_fill (cr);

    cgrad_point_t points[N_POINTS];
    double speeds[N_POINTS];
    for (int i = 0; i < N_POINTS; i++) {
        double time = (double) i / N_POINTS;
        points[i] = (cgrad_point_t){ 76 + 440 * time + 52 * sin (25 * time),
                                     220 + 60 * cos (25 * time) + 40 * sin (9 * time + 3) };
        speeds[i] = 27 - 10 * sin (25 * time) + 5 * sin (7 * time);
    }

    cgrad_source_t *track = cgrad_source_create_polyline (points, N_POINTS, false);
    cgrad_source_set_values (track, speeds, N_POINTS, SLOW, FAST, ramp);
    cairo_set_line_width (cr, 10);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cgrad_status_t status = cgrad_stroke (cr, track);
    cgrad_source_destroy (track);
    return status ? status : draw_speed_key (cr, ramp);
}

static const struct {
    const char *title, *subtitle;
    cgrad_status_t (*draw_chart) (cairo_t *cr, const cgrad_ramp_t *ramp);
} pages[] = {
    { "Where the distance went", "The year's rides, by kind", draw_doughnut },
    { "Three goals", "How much of each was reached", draw_rings },
    { "The longest ride", "Its route, coloured by speed", draw_track },
};

/* The one drawing function. It does not know what kind of surface it draws on. */
static bool
draw_page (cairo_surface_t *surface, int page)
{
    cairo_t *cr = cairo_create (surface);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_paint (cr);

    char number[32];
    snprintf (number, sizeof number, "%d of %d", page + 1, COUNT (pages));
    show (cr, HEADING, LEFT, MARGIN, 62, pages[page].title);
    show (cr, NOTE, LEFT, MARGIN, 81, pages[page].subtitle);
    show (cr, NOTE, LEFT, MARGIN, HEIGHT - 26, "A year on the bike");
    show (cr, NOTE, RIGHT, WIDTH - MARGIN, HEIGHT - 26, number);

    cgrad_ramp_t *ramp = cgrad_ramp_parse (COLORS);
    bool drawn = fill_bar (cr, ramp, 0, 0, WIDTH, 8) == CGRAD_STATUS_SUCCESS &&
                 pages[page].draw_chart (cr, ramp) == CGRAD_STATUS_SUCCESS;
    if (!drawn)
        fprintf (stderr, "page %d: %s\n", page + 1, cgrad_get_last_message (cr));
    if (cgrad_get_rasterized_count (cr) > 0)
        fprintf (stderr, "page %d has an image: %s\n", page + 1, cgrad_get_rasterized_reason (cr));

    cairo_show_page (cr);
    cgrad_ramp_destroy (ramp);
    cairo_destroy (cr);
    return drawn;
}

static bool
check (cairo_status_t status, const char *path)
{
    if (status != CAIRO_STATUS_SUCCESS)
        fprintf (stderr, "%s: %s\n", path, cairo_status_to_string (status));
    return status == CAIRO_STATUS_SUCCESS;
}

static bool
write_document (cairo_surface_t *(*create) (const char *, double, double), const char *path,
                int first_page, int n_pages)
{
    cairo_surface_t *surface = create (path, WIDTH, HEIGHT);
    bool drawn = check (cairo_surface_status (surface), path);
    for (int i = 0; i < n_pages && drawn; i++)
        drawn = draw_page (surface, first_page + i);

    cairo_surface_finish (surface);
    drawn = drawn && check (cairo_surface_status (surface), path);
    cairo_surface_destroy (surface);
    return drawn;
}

/* Without a unit, the size would depend on the version of cairo. */
static cairo_surface_t *
create_svg (const char *path, double width, double height)
{
    cairo_surface_t *surface = cairo_svg_surface_create (path, width, height);
    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
    return surface;
}

static bool
write_png (const char *path, int page)
{
    cairo_surface_t *image =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PNG_SCALE * WIDTH, PNG_SCALE * HEIGHT);
    cairo_surface_set_device_scale (image, PNG_SCALE, PNG_SCALE);
    bool drawn = draw_page (image, page) && check (cairo_surface_write_to_png (image, path), path);
    cairo_surface_destroy (image);
    return drawn;
}

int
main (int argc, char **argv)
{
    const char *folder = argc > 1 ? argv[1] : ".";
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/report.pdf", folder);
    bool written = write_document (cairo_pdf_surface_create, path, 0, COUNT (pages));
    snprintf (path, sizeof path, "%s/report.ps", folder);
    written = written && write_document (cairo_ps_surface_create, path, 0, COUNT (pages));

    /* SVG and PNG have no pages, so each gets a file. */
    for (int page = 0; page < COUNT (pages) && written; page++) {
        snprintf (path, sizeof path, "%s/report-%d.svg", folder, page + 1);
        written = write_document (create_svg, path, page, 1);
        snprintf (path, sizeof path, "%s/report-%d.png", folder, page + 1);
        written = written && write_png (path, page);
    }
    return written ? 0 : 1;
}
