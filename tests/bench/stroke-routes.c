/* The lines of the stroke suite, and the right colours on them. */
#include "bench/stroke.h"

#include <math.h>

#define TRACK_STEP 3.0
#define TRACK_MAX_TURN 0.3 /* Radians a step, away from the walls. */

#define LOOP_RADIUS 80.0

/* Six Béziers give the 300 segments of the usual workaround. */
#define SAMPLES_PER_BEZIER 50

#define SPIRAL_OVERLAP 4.0
#define SPIRAL_BEZIERS_PER_TURN 8

/* A pixel whose centre is this far inside an edge is wholly covered: half its diagonal, and some
 * slack for flattened curves. */
#define EDGE_MARGIN 1.0

static void
append (GArray *points, double x, double y)
{
    cgrad_point_t point = { x, y };
    g_array_append_val (points, point);
}

static void
add_track (GArray *points, const cg_bench_scene_t *scene)
{
    const cg_bench_line_t *stroke = scene->work;
    double reach_x = (stroke->box_size > 0 ? stroke->box_size : scene->width) / 2 - stroke->width;
    double reach_y = (stroke->box_size > 0 ? stroke->box_size : scene->height) / 2 - stroke->width;
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    double max_turn = stroke->kind == CG_ROUTE_WALK ? G_PI : TRACK_MAX_TURN;
    double x = 0, y = 0, heading = 0;
    for (int i = 0; i < stroke->n_points; i++) {
        append (points, x + scene->width / 2.0, y + scene->height / 2.0);
        heading += g_rand_double_range (rand, -max_turn, max_turn);
        if (fabs (x + TRACK_STEP * cos (heading)) > reach_x)
            heading = G_PI - heading;
        if (fabs (y + TRACK_STEP * sin (heading)) > reach_y)
            heading = -heading;
        x += TRACK_STEP * cos (heading);
        y += TRACK_STEP * sin (heading);
    }
}

/* A small, fast circle on a large, slow figure. The periods share no factor, so no loop repeats. */
static void
add_loops (GArray *points, const cg_bench_scene_t *scene)
{
    const cg_bench_line_t *stroke = scene->work;
    for (int i = 0; i < stroke->n_points; i++) {
        double angle = i * TRACK_STEP / LOOP_RADIUS;
        append (points, scene->width * (0.5 + 0.4 * sin (angle / 29)) + LOOP_RADIUS * cos (angle),
                scene->height * (0.5 + 0.4 * sin (angle / 23)) + LOOP_RADIUS * sin (angle));
    }
}

/* A Catmull-Rom spline: the tangent at a point is half the step between its neighbours. */
static void
add_curve (GArray *controls)
{
    static const cgrad_point_t knots[] = { { 80, 560 },  { 200, 180 }, { 380, 140 }, { 470, 520 },
                                           { 680, 580 }, { 760, 220 }, { 920, 120 } };
    const int last = G_N_ELEMENTS (knots) - 1;
    append (controls, knots[0].x, knots[0].y);
    for (int i = 0; i < last; i++) {
        cgrad_point_t before = knots[MAX (i - 1, 0)], from = knots[i];
        cgrad_point_t to = knots[i + 1], after = knots[MIN (i + 2, last)];
        append (controls, from.x + (to.x - before.x) / 6, from.y + (to.y - before.y) / 6);
        append (controls, to.x - (after.x - from.x) / 6, to.y - (after.y - from.y) / 6);
        append (controls, to.x, to.y);
    }
}

/* Appends the point of r = growth × angle, moved along its tangent by `lead` radians. */
static void
append_on_spiral (GArray *controls, const cg_bench_scene_t *scene, double growth, double angle,
                  double lead)
{
    double outward = growth * (angle + lead), forward = growth * angle * lead;
    append (controls, scene->width / 2.0 + outward * cos (angle) - forward * sin (angle),
            scene->height / 2.0 + outward * sin (angle) + forward * cos (angle));
}

static void
add_spiral (GArray *controls, const cg_bench_scene_t *scene)
{
    const cg_bench_line_t *stroke = scene->work;
    double growth = (stroke->width - SPIRAL_OVERLAP) / (2 * G_PI);
    double step = 2 * G_PI / SPIRAL_BEZIERS_PER_TURN;
    double radius = hypot (scene->width, scene->height) / 2 + stroke->width;
    append_on_spiral (controls, scene, growth, 0, 0);
    for (int i = 0; growth * step * i < radius; i++) {
        append_on_spiral (controls, scene, growth, step * i, step / 3);
        append_on_spiral (controls, scene, growth, step * (i + 1), -step / 3);
        append_on_spiral (controls, scene, growth, step * (i + 1), 0);
    }
}

static void
sample_beziers (GArray *points, const GArray *controls)
{
    for (guint i = 0; i + 3 < controls->len; i += 3) {
        const cgrad_point_t *p = &g_array_index (controls, cgrad_point_t, i);
        for (int k = i > 0; k <= SAMPLES_PER_BEZIER; k++) {
            double t = (double) k / SAMPLES_PER_BEZIER, u = 1 - t;
            double a = u * u * u, b = 3 * u * u * t, c = 3 * u * t * t, d = t * t * t;
            append (points, a * p[0].x + b * p[1].x + c * p[2].x + d * p[3].x,
                    a * p[0].y + b * p[1].y + c * p[2].y + d * p[3].y);
        }
    }
}

static cg_route_points_t *
create_route (const cg_bench_scene_t *scene)
{
    const cg_bench_line_t *stroke = scene->work;
    cg_route_points_t *route = g_new0 (cg_route_points_t, 1);
    route->controls = g_array_new (FALSE, FALSE, sizeof (cgrad_point_t));
    route->points = g_array_sized_new (FALSE, FALSE, sizeof (cgrad_point_t), stroke->n_points);
    route->lengths = g_array_sized_new (FALSE, FALSE, sizeof (double), stroke->n_points);

    if (stroke->kind == CG_ROUTE_TRACK || stroke->kind == CG_ROUTE_WALK)
        add_track (route->points, scene);
    else if (stroke->kind == CG_ROUTE_LOOPS)
        add_loops (route->points, scene);
    else if (stroke->kind == CG_ROUTE_CURVE)
        add_curve (route->controls);
    else
        add_spiral (route->controls, scene);
    sample_beziers (route->points, route->controls);

    for (guint i = 0; i < route->points->len; i++) {
        const cgrad_point_t *p = &g_array_index (route->points, cgrad_point_t, i);
        route->length += i ? hypot (p->x - p[-1].x, p->y - p[-1].y) : 0;
        g_array_append_val (route->lengths, route->length);
    }
    return route;
}

const cg_route_points_t *
cg_stroke_route (const cg_bench_scene_t *scene)
{
    static GHashTable *routes;
    if (!routes)
        routes = g_hash_table_new (g_str_hash, g_str_equal);
    if (!g_hash_table_contains (routes, scene->name))
        g_hash_table_insert (routes, g_strdup (scene->name), create_route (scene));
    return g_hash_table_lookup (routes, scene->name);
}

void
cg_stroke_set_pen (cairo_t *cr, const cg_bench_scene_t *scene)
{
    const cg_bench_line_t *stroke = scene->work;
    cairo_set_line_width (cr, stroke->width);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
cg_stroke_add_path (cairo_t *cr, const cg_bench_scene_t *scene)
{
    const cg_route_points_t *route = cg_stroke_route (scene);
    const cgrad_point_t *p = &g_array_index (route->points, cgrad_point_t, 0);
    cairo_move_to (cr, p->x, p->y);
    for (guint i = 1; route->controls->len == 0 && i < route->points->len; i++)
        cairo_line_to (cr, p[i].x, p[i].y);
    for (guint i = 1; i < route->controls->len; i += 3) {
        p = &g_array_index (route->controls, cgrad_point_t, i);
        cairo_curve_to (cr, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
    }
}

cgrad_color_t
cg_stroke_color (double t)
{
    return (cgrad_color_t){ 1 - t, (192 + 63 * t) / 255, (203 + 52 * t) / 255, 1 };
}

/* The reference ------------------------------------------------------------------------------ */

/* What a pixel's centre sees of the segments whose pen may touch it. */
typedef struct {
    float distance, along; /* Of the nearest point. */
    float first, last;     /* The range of their arc lengths. */
    bool touched;
} sight_t;

static void
see_segment (sight_t *sights, const cg_bench_scene_t *scene, const cgrad_point_t ends[2],
             const double lengths[2])
{
    const cg_bench_line_t *stroke = scene->work;
    double reach = stroke->width / 2 + EDGE_MARGIN, length = lengths[1] - lengths[0];
    double ux = (ends[1].x - ends[0].x) / length, uy = (ends[1].y - ends[0].y) / length;
    int left = (int) fmax (fmin (ends[0].x, ends[1].x) - reach, 0);
    int top = (int) fmax (fmin (ends[0].y, ends[1].y) - reach, 0);
    int right = (int) fmin (fmax (ends[0].x, ends[1].x) + reach + 1, scene->width);
    int bottom = (int) fmin (fmax (ends[0].y, ends[1].y) + reach + 1, scene->height);

    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            double dx = x + 0.5 - ends[0].x, dy = y + 0.5 - ends[0].y;
            double foot = CLAMP (dx * ux + dy * uy, 0, length);
            dx -= foot * ux;
            dy -= foot * uy;
            float distance = (float) sqrt (dx * dx + dy * dy), along = (float) (lengths[0] + foot);
            if (distance > reach)
                continue;
            sight_t *sight = &sights[y * scene->width + x];
            if (!sight->touched)
                *sight = (sight_t){ INFINITY, .first = along, .touched = true };
            sight->last = along;
            if (distance < sight->distance) {
                sight->distance = distance;
                sight->along = along;
            }
        }
    }
}

/* Only the latest scene's are kept, since they are large. */
static const sight_t *
get_sights (const cg_bench_scene_t *scene)
{
    static const cg_bench_scene_t *seen;
    static sight_t *sights;
    if (seen != scene) {
        seen = scene;
        g_free (sights);
        sights = g_new0 (sight_t, (size_t) scene->width * scene->height);
        const cg_route_points_t *route = cg_stroke_route (scene);
        for (guint i = 0; i + 1 < route->points->len; i++)
            see_segment (sights, scene, &g_array_index (route->points, cgrad_point_t, i),
                         &g_array_index (route->lengths, double, i));
    }
    return sights;
}

bool
cg_route_reference (const cg_bench_scene_t *scene, double x, double y, cgrad_color_t *color)
{
    const cg_bench_line_t *stroke = scene->work;
    const sight_t *sight = &get_sights (scene)[(int) y * scene->width + (int) x];
    /* One pass of the pen sees a pixel for about a width. Overlaps are not judged. */
    if (!sight->touched || sight->distance > stroke->width / 2 - EDGE_MARGIN ||
        sight->last - sight->first > 2 * stroke->width)
        return false;
    *color = cg_stroke_color (sight->along / cg_stroke_route (scene)->length);
    return true;
}

double
cg_stroke_area (const cg_bench_scene_t *scene)
{
    const cg_bench_line_t *stroke = scene->work;
    const sight_t *sights = get_sights (scene);
    double area = 0;
    for (int i = 0; i < scene->width * scene->height; i++)
        area += sights[i].touched && sights[i].distance < stroke->width / 2;
    return area;
}
