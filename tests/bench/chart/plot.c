/* Laying out and drawing the chart. */
#include "bench/chart/plot.h"

#include "bench/chart/results.h"

#include <math.h>

#define COLUMNS 2
#define MARGIN 24
#define HEADER_HEIGHT 60
#define PANEL_WIDTH 420
#define PANEL_GAP 32
#define PANEL_TITLE_HEIGHT 22
#define ROW_HEIGHT 18
#define BAR_HEIGHT 13
#define NAME_WIDTH 62
#define LONGEST_BAR 270

#define CGRAD_BAR "in oklch, #2b59d9, #d6249f"
#define PEER_BAR "#b4bcc8, #8490a2"

typedef struct {
    double size, gray;
    cairo_font_weight_t weight;
} font_t;

static const font_t title = { 18, 0.1, CAIRO_FONT_WEIGHT_BOLD };
static const font_t strong = { 12, 0.1, CAIRO_FONT_WEIGHT_BOLD };
static const font_t plain = { 12, 0.25, CAIRO_FONT_WEIGHT_NORMAL };
static const font_t faint = { 11, 0.42, CAIRO_FONT_WEIGHT_NORMAL };

/* `align` is the share of the text's width that lies left of `x`. */
G_GNUC_PRINTF (6, 7)
static void
show (cairo_t *cr, const font_t *font, double x, double y, double align, const char *format, ...)
{
    va_list arguments;
    va_start (arguments, format);
    g_autofree char *text = g_strdup_vprintf (format, arguments);
    va_end (arguments);

    cairo_text_extents_t extents;
    cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, font->weight);
    cairo_set_font_size (cr, font->size);
    cairo_text_extents (cr, text, &extents);
    cairo_set_source_rgb (cr, font->gray, font->gray, font->gray);
    cairo_move_to (cr, x - align * extents.x_advance, y);
    cairo_show_text (cr, text);
    cairo_new_path (cr);
}

static double
speed (const cg_group_t *group, guint bar)
{
    return group->blend2d_ms / g_array_index (group->bars, cg_bar_t, bar).ms;
}

static int
panel_height (const GPtrArray *groups)
{
    guint most_bars = 0;
    for (guint i = 0; i < groups->len; i++)
        most_bars = MAX (most_bars, ((const cg_group_t *) groups->pdata[i])->bars->len);
    return PANEL_TITLE_HEIGHT + (int) (most_bars + 1) * ROW_HEIGHT;
}

/* The length of Blend2D's bars. */
static double
unit_length (const GPtrArray *groups)
{
    double fastest = 1;
    for (guint i = 0; i < groups->len; i++) {
        const cg_group_t *group = groups->pdata[i];
        for (guint bar = 0; bar < group->bars->len; bar++)
            fastest = fmax (fastest, speed (group, bar));
    }
    return LONGEST_BAR / fastest;
}

static cgrad_status_t
fill_bar (cairo_t *cr, double top, double length, const char *colors)
{
    cgrad_ramp_t *ramp = cgrad_ramp_parse (colors);
    cgrad_source_t *source =
        cgrad_source_create_linear (NAME_WIDTH, 0, NAME_WIDTH + length, 0, ramp);
    cairo_rectangle (cr, NAME_WIDTH, top, length, BAR_HEIGHT);
    cgrad_status_t status = cgrad_fill (cr, source);
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (ramp);
    return status;
}

static void
show_heading (cairo_t *cr, const cg_group_t *group)
{
    g_autoptr (GRegex) times = g_regex_new ("(?<=\\d)x(?=\\d)", 0, 0, NULL);
    g_autofree char *scene = g_regex_replace_literal (times, group->scene, -1, 0, "×", 0, NULL);
    g_autofree char *suite = g_strdup (group->suite);
    suite[0] = g_ascii_toupper (suite[0]);
    show (cr, &strong, 0, strong.size, 0, "%s: %s", suite, scene);
    show (cr, &faint, PANEL_WIDTH, strong.size, 1, "error");

    cairo_set_source_rgb (cr, 0.85, 0.85, 0.85);
    cairo_rectangle (cr, 0, PANEL_TITLE_HEIGHT - 5, PANEL_WIDTH, 1);
    cairo_fill (cr);
}

static cgrad_status_t
draw_panel (cairo_t *cr, const cg_group_t *group, double unit)
{
    show_heading (cr, group);
    for (guint i = 0; i < group->bars->len; i++) {
        const cg_bar_t *bar = &g_array_index (group->bars, cg_bar_t, i);
        const font_t *font = i == 0 ? &strong : &plain;
        double ratio = speed (group, i), length = unit * ratio;
        double top = PANEL_TITLE_HEIGHT + i * ROW_HEIGHT, baseline = top + BAR_HEIGHT - 2;
        cgrad_status_t status = fill_bar (cr, top, length, i == 0 ? CGRAD_BAR : PEER_BAR);
        if (status)
            return status;
        show (cr, font, NAME_WIDTH - 6, baseline, 1, "%s", bar->name);
        show (cr, font, NAME_WIDTH + length + 5, baseline, 0, "%.*f×", ratio < 1 ? 2 : 1, ratio);
        show (cr, &faint, PANEL_WIDTH, baseline, 1, "%.1f", bar->error);
    }
    return CGRAD_STATUS_SUCCESS;
}

void
cg_plot_measure (const GPtrArray *groups, int *width, int *height)
{
    int rows = ((int) groups->len + COLUMNS - 1) / COLUMNS;
    *width = 2 * MARGIN + COLUMNS * (PANEL_WIDTH + PANEL_GAP) - PANEL_GAP;
    *height = MARGIN + HEADER_HEIGHT + rows * panel_height (groups);
}

cgrad_status_t
cg_plot_draw (cairo_t *cr, const GPtrArray *groups, const char *processor)
{
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_paint (cr);
    show (cr, &title, MARGIN, MARGIN + 14, 0, "Speed on one core, relative to Blend2D");
    show (cr, &plain, MARGIN, MARGIN + 36, 0,
          "Longer is faster. The error is the worst, in levels of 255. %s", processor);

    cgrad_status_t status = CGRAD_STATUS_SUCCESS;
    for (int i = 0; i < (int) groups->len && !status; i++) {
        int column = i % COLUMNS, row = i / COLUMNS;
        cairo_save (cr);
        cairo_translate (cr, MARGIN + column * (PANEL_WIDTH + PANEL_GAP),
                         MARGIN + HEADER_HEIGHT + row * panel_height (groups));
        status = draw_panel (cr, groups->pdata[i], unit_length (groups));
        cairo_restore (cr);
    }
    return status;
}
