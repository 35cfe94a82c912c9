/* The sweep suite: its scenes, their float64 formula, and cgrad's ways of drawing them. */
#include "bench/sweep.h"

#include <math.h>

/* Every hue is within sRGB here, so no gamut mapping enters the formula. */
#define OKLCH_LIGHTNESS 0.75
#define OKLCH_CHROMA 0.12
#define OKLCH_STOP(hue)                                                                            \
    "oklch(" G_STRINGIFY (OKLCH_LIGHTNESS) " " G_STRINGIFY (OKLCH_CHROMA) " " #hue ")"

/* A pixel whose centre is this far inside an edge is wholly covered: half its diagonal, and some
 * slack for flattened curves. */
#define EDGE_MARGIN 1.0

static double
srgb_encode (double linear)
{
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow (linear, 1 / 2.4) - 0.055;
}

/* Björn Ottosson's matrices from Oklab to cone responses, and from their cubes to linear sRGB. */
static cgrad_color_t
oklch_hue (double turns, double alpha)
{
    double a = OKLCH_CHROMA * cos (2 * G_PI * turns), b = OKLCH_CHROMA * sin (2 * G_PI * turns);
    double l = OKLCH_LIGHTNESS + 0.3963377774 * a + 0.2158037573 * b;
    double m = OKLCH_LIGHTNESS - 0.1055613458 * a - 0.0638541728 * b;
    double s = OKLCH_LIGHTNESS - 0.0894841775 * a - 1.2914855480 * b;
    l *= l * l;
    m *= m * m;
    s *= s * s;
    return (cgrad_color_t){
        srgb_encode (+4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
        srgb_encode (-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
        srgb_encode (-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s),
        alpha,
    };
}

static int
count_stops (const cg_sweep_t *sweep)
{
    return sweep->colors == CG_COLORS_HUES ? 7 : CG_MAX_STOPS;
}

static cgrad_color_t
stop_color (const cg_sweep_t *sweep, int index)
{
    static const guint32 hues[] = { 0xff0000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff };
    int period = count_stops (sweep) - 1;
    double alpha = 1 - sweep->transparency;
    if (sweep->colors == CG_COLORS_OKLCH_HUES)
        return oklch_hue ((double) index / period, alpha);

    /* Multiplying by 2^32 over the golden ratio scatters the indices. */
    guint32 rgb = sweep->colors == CG_COLORS_HUES ? hues[index % period]
                                                  : (index % period + 1) * 0x9e3779b9U >> 8;
    return (cgrad_color_t){ (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                            alpha };
}

int
cg_sweep_stops (const cg_sweep_t *sweep, cgrad_color_t stops[CG_MAX_STOPS])
{
    for (int i = 0; i < count_stops (sweep); i++)
        stops[i] = stop_color (sweep, i);
    return count_stops (sweep);
}

void
cg_sweep_add_shape (cairo_t *cr, const cg_scene_t *scene)
{
    const cg_sweep_t *sweep = scene->work;
    double x = scene->width / 2.0 + sweep->shift, y = scene->height / 2.0;
    if (sweep->outer > 0)
        cairo_arc (cr, x, y, sweep->outer, 0, 2 * G_PI);
    else
        cairo_rectangle (cr, 0, 0, scene->width, scene->height);
    if (sweep->inner > 0) {
        cairo_new_sub_path (cr);
        cairo_arc_negative (cr, x, y, sweep->inner, 2 * G_PI, 0);
    }
}

static cgrad_color_t
mix (cgrad_color_t a, cgrad_color_t b, double t)
{
    return (cgrad_color_t){ a.red + t * (b.red - a.red), a.green + t * (b.green - a.green),
                            a.blue + t * (b.blue - a.blue), a.alpha + t * (b.alpha - a.alpha) };
}

static bool
reference (const cg_scene_t *scene, double x, double y, cgrad_color_t *color)
{
    const cg_sweep_t *sweep = scene->work;
    x -= scene->width / 2.0;
    y -= scene->height / 2.0;
    if (sweep->outer > 0) {
        double radius = sqrt ((x - sweep->shift) * (x - sweep->shift) + y * y);
        if (radius > sweep->outer - EDGE_MARGIN || radius < sweep->inner + EDGE_MARGIN)
            return false;
    }

    double t = atan2 (y, x) / (2 * G_PI);
    t -= floor (t);

    double position = t * (count_stops (sweep) - 1);
    int stop = (int) position;
    cgrad_color_t straight =
        sweep->colors == CG_COLORS_OKLCH_HUES
            ? oklch_hue (t, 1)
            : mix (stop_color (sweep, stop), stop_color (sweep, stop + 1), position - stop);
    straight.alpha = 1;
    *color = mix (straight, scene->background, sweep->transparency);
    return true;
}

static double
area (const cg_scene_t *scene)
{
    const cg_sweep_t *sweep = scene->work;
    return sweep->outer > 0 ? G_PI * (sweep->outer * sweep->outer - sweep->inner * sweep->inner)
                            : (double) scene->width * scene->height;
}

/* cgrad's frames ----------------------------------------------------------------------------- */

static cgrad_ramp_t *
create_ramp (const cg_sweep_t *sweep)
{
    if (sweep->colors == CG_COLORS_OKLCH_HUES)
        return cgrad_ramp_parse ("in oklch longer hue, " OKLCH_STOP (0) ", " OKLCH_STOP (0));

    cgrad_color_t stops[CG_MAX_STOPS];
    int n = cg_sweep_stops (sweep, stops);
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    for (int i = 0; i < n; i++)
        cgrad_ramp_add_color_stop_rgba (ramp, i / (n - 1.0), stops[i].red, stops[i].green,
                                        stops[i].blue, stops[i].alpha);
    return ramp;
}

static cgrad_source_t *
create_source (const cg_scene_t *scene)
{
    const cg_sweep_t *sweep = scene->work;
    cgrad_ramp_t *ramp = create_ramp (sweep);
    cgrad_source_t *source =
        cgrad_source_create_sweep (scene->width / 2.0, scene->height / 2.0, 0, 2 * G_PI, ramp);
    cgrad_source_set_dither (source, sweep->dither);
    cgrad_ramp_destroy (ramp);
    return source;
}

static void
paint (cg_stage_t *stage)
{
    cgrad_source_t *source = create_source (stage->scene);
    cgrad_paint (stage->cr, source);
    cgrad_source_destroy (source);
}

static void
fill (cg_stage_t *stage)
{
    cgrad_source_t *source = create_source (stage->scene);
    cg_sweep_add_shape (stage->cr, stage->scene);
    cgrad_fill (stage->cr, source);
    cgrad_source_destroy (source);
}

static void
fill_with_pattern (cg_stage_t *stage)
{
    cgrad_source_t *source = create_source (stage->scene);
    cairo_pattern_t *pattern = cgrad_pattern_create (stage->cr, source);
    cairo_save (stage->cr);
    cairo_set_source (stage->cr, pattern);
    cg_sweep_add_shape (stage->cr, stage->scene);
    cairo_fill (stage->cr);
    cairo_restore (stage->cr);
    cairo_pattern_destroy (pattern);
    cgrad_source_destroy (source);
}

static void
render (cg_stage_t *stage)
{
    const cg_scene_t *scene = stage->scene;
    cgrad_source_t *source = create_source (scene);
    stage->rendered =
        cgrad_source_render (source, stage->options, NULL, scene->width, scene->height);
    cgrad_source_destroy (source);
}

/* The tables --------------------------------------------------------------------------------- */

#define CGRAD(label, function, device, ...)                                                        \
    (&(const cg_entrant_t){ label, CG_ROLE_CGRAD, function, .backend = CGRAD_BACKEND_##device,     \
                            __VA_ARGS__ })
#define ALL_THREADS .all_threads = true
#define PAINT CGRAD ("`cgrad_paint`", paint, CPU)
#define FILL CGRAD ("`cgrad_fill`", fill, CPU)
#define PATTERN CGRAD ("pattern and `cairo_fill`", fill_with_pattern, CPU)
#define PEERS &blend2d, &pixman, &mesh

static const cg_entrant_t blend2d = { "Blend2D", CG_ROLE_PEER,
                                      .frame = CG_IF_BLEND2D (cg_sweep_blend2d) };
static const cg_entrant_t blend2d_threaded = { "Blend2D, all threads", CG_ROLE_PEER,
                                               .frame = CG_IF_BLEND2D (cg_sweep_blend2d_threaded),
                                               ALL_THREADS };
static const cg_entrant_t pixman = { "pixman", CG_ROLE_PEER, .frame = cg_sweep_pixman };
static const cg_entrant_t mesh = { "cairo mesh", CG_ROLE_PEER, .frame = cg_sweep_mesh };
static const cg_entrant_t floor_memset = { "memset", CG_ROLE_FLOOR, .frame = cg_sweep_memset };

static const cg_sweep_t plain = { .colors = CG_COLORS_HUES };
static const cg_sweep_t doughnut = { .outer = 500, .inner = 300 };
static const cg_sweep_t ring = { .outer = 500, .inner = 496 };
static const cg_sweep_t disc = { .outer = 2150 }; /* Leaves only the corners of 3840x2160. */
static const cg_sweep_t dot = { .outer = 10, .shift = 700 };
static const cg_sweep_t translucent = { .transparency = 0.4 };
static const cg_sweep_t many_stops = { .colors = CG_COLORS_64_STOPS };
static const cg_sweep_t oklch = { .colors = CG_COLORS_OKLCH_HUES };
static const cg_sweep_t dithered = { .dither = true };

static const cg_scene_t timed[] = {
    { "96x96", 96, 96, &plain, .entrants = { PAINT, PEERS, &floor_memset } },
    { "1024x1024", 1024, 1024, &plain, .entrants = { PAINT, PEERS, &floor_memset } },
    { "3840x2160", 3840, 2160, &plain,
      .entrants = {
          PAINT,
          CGRAD ("`cgrad_paint`, all threads", paint, CPU, ALL_THREADS),
          CGRAD ("`cgrad_paint`, GPU", paint, GPU, ALL_THREADS),
          CGRAD ("`cgrad_paint`, auto, all threads", paint, AUTO, ALL_THREADS),
          CGRAD ("`cgrad_source_render`", render, CPU),
          CGRAD ("`cgrad_source_render`, all threads", render, CPU, ALL_THREADS),
          CGRAD ("`cgrad_source_render`, GPU", render, GPU, ALL_THREADS),
          &blend2d_threaded,
          PEERS,
          &floor_memset,
      } },
    { "Doughnut, radii 300 and 500", 1024, 1024, &doughnut, .entrants = { FILL, PATTERN, PEERS } },
    { "Thin ring, radii 496 and 500", 1024, 1024, &ring, .entrants = { FILL, PATTERN, PEERS } },
    { "Translucent over a background, 1024x1024", 1024, 1024, &translucent,
      .entrants = { PAINT, PEERS }, .background = { 0.2, 0.4, 0.6, 1 } },
    { "64 stops, 1024x1024", 1024, 1024, &many_stops, .entrants = { PAINT, PEERS } },
    { "Oklch (peers: 64 samples), 1024x1024", 1024, 1024, &oklch, .entrants = { PAINT, PEERS } },
    { "Dithered, 1024x1024", 1024, 1024, &dithered, .entrants = { PAINT, &blend2d, &pixman } },
    { "Dot of radius 10 under a 3840x2160 clip", 3840, 2160, &dot,
      .entrants = {
          FILL,
          CGRAD ("eager pattern", fill_with_pattern, CPU, .lazy = CGRAD_LAZY_NEVER),
          CGRAD ("lazy pattern", fill_with_pattern, CPU, .lazy = CGRAD_LAZY_ALWAYS),
          PEERS,
      } },
    { 0 },
};

static const cg_scene_t weighed[] = {
    { "3840x2160, all threads", 3840, 2160, &plain,
      .entrants = {
          CGRAD ("`cgrad_paint`", paint, CPU, ALL_THREADS),
          CGRAD ("`cgrad_source_render`", render, CPU, ALL_THREADS),
      } },
    { "Disc over 3840x2160, all threads", 3840, 2160, &disc,
      .entrants = {
          CGRAD ("`cgrad_fill`", fill, CPU, ALL_THREADS),
          CGRAD ("eager pattern", fill_with_pattern, CPU, ALL_THREADS, .lazy = CGRAD_LAZY_NEVER),
          CGRAD ("lazy pattern", fill_with_pattern, CPU, ALL_THREADS, .lazy = CGRAD_LAZY_ALWAYS),
      } },
    { 0 },
};

const cg_suite_t cg_suite_sweep = {
    .name = "sweep",
    .summary = "An opaque sweep through seven hue stops, unless stated. Every frame makes its ramp "
               "and source anew.\nA shape's time is divided by the pixels that it covers.",
    .reference = reference,
    .area = area,
    .columns = { PEERS, &floor_memset },
    .timed = timed,
    .weighed = weighed,
};
