/* The gradient suites' colours and shapes, their float64 formula, and cgrad's ways of drawing. */
#include "bench/gradient.h"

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
count_stops (const cg_gradient_work_t *work)
{
    return work->colors == CG_COLORS_HUES ? 7 : CG_MAX_STOPS;
}

static cgrad_color_t
stop_color (const cg_gradient_work_t *work, int index)
{
    static const guint32 hues[] = { 0xff0000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff };
    int period = count_stops (work) - 1;
    double alpha = 1 - work->transparency;
    if (work->colors == CG_COLORS_OKLCH_HUES)
        return oklch_hue ((double) index / period, alpha);

    /* Multiplying by 2^32 over the golden ratio scatters the indices. */
    guint32 rgb = work->colors == CG_COLORS_HUES ? hues[index % period]
                                                 : (index % period + 1) * 0x9e3779b9U >> 8;
    return (cgrad_color_t){ (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                            alpha };
}

int
cg_gradient_stops (const cg_gradient_work_t *work, cgrad_color_t stops[CG_MAX_STOPS])
{
    for (int i = 0; i < count_stops (work); i++)
        stops[i] = stop_color (work, i);
    return count_stops (work);
}

void
cg_gradient_add_shape (cairo_t *cr, const cg_bench_scene_t *scene)
{
    const cg_gradient_work_t *work = scene->work;
    double x = scene->width / 2.0 + work->shift, y = scene->height / 2.0;
    if (work->outer > 0)
        cairo_arc (cr, x, y, work->outer, 0, 2 * G_PI);
    else
        cairo_rectangle (cr, 0, 0, scene->width, scene->height);
    if (work->inner > 0) {
        cairo_new_sub_path (cr);
        cairo_arc_negative (cr, x, y, work->inner, 2 * G_PI, 0);
    }
}

static cgrad_color_t
mix (cgrad_color_t a, cgrad_color_t b, double t)
{
    return (cgrad_color_t){ a.red + t * (b.red - a.red), a.green + t * (b.green - a.green),
                            a.blue + t * (b.blue - a.blue), a.alpha + t * (b.alpha - a.alpha) };
}

cg_circle_t
cg_gradient_end (const cg_bench_scene_t *scene, int end)
{
    cg_circle_t circle = ((const cg_gradient_work_t *) scene->work)->ends[end];
    return (cg_circle_t){ circle.x * scene->width, circle.y * scene->height,
                          circle.radius * scene->height };
}

/* Finds the padded t of a point, which is NaN where no circle passes. Returns false on the edge of
 * a cone. The circles must grow, and not touch. */
static bool
locate (const cg_bench_scene_t *scene, double x, double y, double *t)
{
    const cg_gradient_work_t *work = scene->work;
    if (work->geometry == CG_GRADIENT_KIND_SWEEP) {
        *t = atan2 (y - scene->height / 2.0, x - scene->width / 2.0) / (2 * G_PI);
        *t -= floor (*t);
        return true;
    }

    cg_circle_t from = cg_gradient_end (scene, 0), to = cg_gradient_end (scene, 1);
    double dx = to.x - from.x, dy = to.y - from.y, dr = to.radius - from.radius;
    x -= from.x;
    y -= from.y;
    double a = dx * dx + dy * dy - dr * dr, b = x * dx + y * dy + from.radius * dr;
    if (work->geometry == CG_GRADIENT_KIND_LINEAR) {
        *t = CLAMP (b / a, 0, 1);
        return true;
    }

    /* The greater root of a t² - 2 b t + c. The discriminant is 0 on a cone's edge, and over its
     * gradient it is about the distance from there. */
    double discriminant = b * b - a * (x * x + y * y - from.radius * from.radius);
    double root = b / a + sqrt (discriminant) / fabs (a);
    *t = from.radius + root * dr >= 0 ? CLAMP (root, 0, 1) : NAN;
    return a < 0 || fabs (discriminant) > 2 * EDGE_MARGIN * hypot (b * dx - a * x, b * dy - a * y);
}

bool
cg_gradient_reference (const cg_bench_scene_t *scene, double x, double y, cgrad_color_t *color)
{
    const cg_gradient_work_t *work = scene->work;
    if (work->outer > 0) {
        double radius = hypot (x - scene->width / 2.0 - work->shift, y - scene->height / 2.0);
        if (radius > work->outer - EDGE_MARGIN || radius < work->inner + EDGE_MARGIN)
            return false;
    }

    double t;
    if (!locate (scene, x, y, &t))
        return false;
    if (isnan (t)) {
        *color = scene->background;
        return true;
    }

    double position = t * (count_stops (work) - 1);
    int stop = (int) position;
    cgrad_color_t straight =
        work->colors == CG_COLORS_OKLCH_HUES
            ? oklch_hue (t, 1)
            : mix (stop_color (work, stop), stop_color (work, stop + 1), position - stop);
    straight.alpha = 1;
    *color = mix (straight, scene->background, work->transparency);
    return true;
}

double
cg_gradient_area (const cg_bench_scene_t *scene)
{
    const cg_gradient_work_t *work = scene->work;
    return work->outer > 0 ? G_PI * (work->outer * work->outer - work->inner * work->inner)
                           : (double) scene->width * scene->height;
}

/* cgrad's frames ----------------------------------------------------------------------------- */

static cgrad_ramp_t *
create_ramp (const cg_gradient_work_t *work)
{
    if (work->colors == CG_COLORS_OKLCH_HUES)
        return cgrad_ramp_parse ("in oklch longer hue, " OKLCH_STOP (0) ", " OKLCH_STOP (0));

    cgrad_color_t stops[CG_MAX_STOPS];
    int n = cg_gradient_stops (work, stops);
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    for (int i = 0; i < n; i++)
        cgrad_ramp_add_color_stop_rgba (ramp, i / (n - 1.0), stops[i].red, stops[i].green,
                                        stops[i].blue, stops[i].alpha);
    return ramp;
}

cgrad_source_t *
cg_gradient_create_source (const cg_bench_scene_t *scene)
{
    const cg_gradient_work_t *work = scene->work;
    cgrad_ramp_t *ramp = create_ramp (work);
    cg_circle_t a = cg_gradient_end (scene, 0), b = cg_gradient_end (scene, 1);
    cgrad_source_t *source =
        work->geometry == CG_GRADIENT_KIND_LINEAR
            ? cgrad_source_create_linear (a.x, a.y, b.x, b.y, ramp)
        : work->geometry == CG_GRADIENT_KIND_RADIAL
            ? cgrad_source_create_radial (a.x, a.y, a.radius, b.x, b.y, b.radius, ramp)
            : cgrad_source_create_sweep (scene->width / 2.0, scene->height / 2.0, 0, 2 * G_PI,
                                         ramp);
    cgrad_source_set_dither (source, work->dither);
    cgrad_ramp_destroy (ramp);
    return source;
}

void
cg_gradient_paint (cg_stage_t *stage)
{
    cgrad_source_t *source = cg_gradient_create_source (stage->scene);
    cgrad_paint (stage->cr, source);
    cgrad_source_destroy (source);
}

void
cg_gradient_fill (cg_stage_t *stage)
{
    cgrad_source_t *source = cg_gradient_create_source (stage->scene);
    cg_gradient_add_shape (stage->cr, stage->scene);
    cgrad_fill (stage->cr, source);
    cgrad_source_destroy (source);
}

void
cg_gradient_fill_with_pattern (cg_stage_t *stage)
{
    cgrad_source_t *source = cg_gradient_create_source (stage->scene);
    cairo_pattern_t *pattern = cgrad_pattern_create (stage->cr, source);
    cairo_save (stage->cr);
    cairo_set_source (stage->cr, pattern);
    cg_gradient_add_shape (stage->cr, stage->scene);
    cairo_fill (stage->cr);
    cairo_restore (stage->cr);
    cairo_pattern_destroy (pattern);
    cgrad_source_destroy (source);
}

void
cg_gradient_render (cg_stage_t *stage)
{
    const cg_bench_scene_t *scene = stage->scene;
    cgrad_source_t *source = cg_gradient_create_source (scene);
    stage->rendered =
        cgrad_source_render (source, stage->options, NULL, scene->width, scene->height);
    cgrad_source_destroy (source);
}
