#include "sources/gradient/vector/sector.h"

#include "base/matrix.h"

#define TURN (2 * G_PI)

/* In the viewport's units. A pie's corner is this close to the centre once cairo has rounded it. */
#define AT_CENTER 0.01

/* At a pie's corner the fringe spans every angle. This much serves all but the corner's pixel. */
#define MAX_FRINGE_ANGLE (G_PI / 6)

/* Any ray from the origin through a shape also crosses its outline, so the edges tell all. */
typedef struct {
    GArray *angles;
    cg_range_t radius;
    double turned;
    double unit, reach;
} survey_t;

static double
distance_to_edge (cg_vector_t from, cg_vector_t to)
{
    cg_vector_t step = cg_vector_subtract (to, from);
    double share = -cg_vector_dot (from, step) / cg_vector_dot (step, step);
    return cg_vector_length (cg_vector_mix (from, to, share > 0 ? MIN (share, 1) : 0));
}

static void
add_edge (survey_t *survey, cg_vector_t from, cg_vector_t to)
{
    double distance = distance_to_edge (from, to);
    survey->radius.low = fmin (survey->radius.low, fmax (distance - survey->reach, 0));
    survey->radius.high = fmax (survey->radius.high, cg_vector_length (to) + survey->reach);

    from = cg_vector_length (from) < AT_CENTER * survey->unit ? to : from;
    to = cg_vector_length (to) < AT_CENTER * survey->unit ? from : to;
    if (cg_vector_length (to) < AT_CENTER * survey->unit && survey->reach == 0)
        return;
    double turn = atan2 (cg_vector_cross (from, to), cg_vector_dot (from, to));
    double spread = survey->reach == 0         ? 0
                    : distance > survey->reach ? asin (survey->reach / distance)
                                               : G_PI;
    double start = atan2 (from.y, from.x) + MIN (turn, 0) - spread;
    start -= TURN * floor (start / TURN);
    cg_range_t angle = { start, start + fabs (turn) + 2 * spread };
    g_array_append_val (survey->angles, angle);
    survey->turned += turn;
}

static int
compare_starts (const void *a, const void *b)
{
    double first = ((const cg_range_t *) a)->low, second = ((const cg_range_t *) b)->low;
    return (first > second) - (first < second);
}

/* The sector is what the widest gap between the edges leaves. */
static cg_sector_t
conclude (survey_t *survey, const cairo_fill_rule_t *rule)
{
    g_autoptr (GArray) list = survey->angles;
    g_array_sort (list, compare_starts);
    const cg_range_t *angles = (void *) list->data;

    double reached = -INFINITY;
    for (guint i = 0; i < list->len; i++)
        reached = fmax (reached, angles[i].high - TURN);
    cg_range_t gap = { 0, 0 };
    for (guint i = 0; i < list->len; i++) {
        if (angles[i].low - reached > gap.high - gap.low)
            gap = (cg_range_t){ reached, angles[i].low };
        reached = fmax (reached, angles[i].high);
    }

    long winding = lround (survey->turned / TURN);
    bool is_inside = rule && (*rule == CAIRO_FILL_RULE_WINDING ? winding : winding % 2) != 0;
    double fringe = CG_VIEWPORT_FRINGE * survey->unit;
    double near = is_inside || list->len == 0 ? 0 : fmax (survey->radius.low - fringe, 0);
    double margin = fmin (fringe / near, MAX_FRINGE_ANGLE);
    return (cg_sector_t){
        .is_whole = gap.high - gap.low <= 2 * margin,
        .angle = { gap.high - margin, gap.low + TURN + margin },
        .radius = { near, survey->radius.high + fringe },
    };
}

static survey_t
start_survey (double unit, double reach)
{
    return (survey_t){
        g_array_new (FALSE, FALSE, sizeof (cg_range_t)), { INFINITY, 0 }, 0, unit, reach * unit
    };
}

static cg_sector_t
bound_outline (const cg_viewport_t *viewport, const cairo_matrix_t *to_plane, double unit)
{
    survey_t survey = start_survey (unit, viewport->reach);
    const cairo_path_t *path = viewport->outline;
    cg_vector_t start = { 0, 0 }, current = start;
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        cairo_path_data_type_t step = path->data[i].header.type;
        cg_vector_t point =
            step == CAIRO_PATH_CLOSE_PATH
                ? start
                : cg_point_transform (to_plane, (cg_vector_t){ path->data[i + 1].point.x,
                                                               path->data[i + 1].point.y });
        if (step != CAIRO_PATH_MOVE_TO)
            add_edge (&survey, current, point);
        else if (viewport->rule && i > 0)
            add_edge (&survey, current, start);
        start = step == CAIRO_PATH_MOVE_TO ? point : start;
        current = point;
        survey.radius.high = fmax (survey.radius.high, cg_vector_length (point) + survey.reach);
    }
    if (viewport->rule)
        add_edge (&survey, current, start);
    return conclude (&survey, viewport->rule);
}

cg_sector_t
cg_sector_of_viewport (const cg_viewport_t *viewport, const cairo_matrix_t *to_plane)
{
    double least, unit;
    cg_matrix_stretch (to_plane, &least, &unit);
    survey_t survey = start_survey (unit, 0);
    for (int i = 0; i < 4; i++)
        add_edge (&survey, cg_point_transform (to_plane, cg_viewport_corner (viewport, i)),
                  cg_point_transform (to_plane, cg_viewport_corner (viewport, (i + 1) % 4)));
    cg_sector_t area = conclude (&survey, &(cairo_fill_rule_t){ CAIRO_FILL_RULE_WINDING });
    if (!viewport->outline)
        return area;

    cg_sector_t shape = bound_outline (viewport, to_plane, unit);
    bool is_narrower = !shape.is_whole && (area.is_whole || shape.angle.high - shape.angle.low <
                                                                area.angle.high - area.angle.low);
    cg_sector_t sector = is_narrower ? shape : area;
    sector.radius = cg_range_intersect (area.radius, shape.radius);
    return sector;
}
