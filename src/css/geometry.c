/* The direction, shape and centre of a CSS gradient, after CSS Images 3 and 4. */
#include "css/gradient.h"
#include "css/position.h"

static const cg_css_scale_t degrees = { "an angle", { [CG_UNIT_DEGREE] = 1 }, .bare_zero = true };

static bool
parse_angle (cg_scanner_t *scanner, double *angle)
{
    if (!cg_css_parse_value (scanner, &degrees, angle))
        return false;
    *angle = fmod (*angle, 360);
    return true;
}

static bool
parse_center (cg_scanner_t *scanner, cg_css_gradient_t *gradient)
{
    return !cg_scanner_accept_word (scanner, "at") ||
           cg_css_parse_position (scanner, gradient->box, false, &gradient->center);
}

/* Linear ------------------------------------------------------------------------------------- */

/* Returns -1 or 1 if one of the two words is next, or else 0. */
static int
accept_side (cg_scanner_t *scanner, const char *low, const char *high)
{
    return cg_scanner_accept_word (scanner, low) ? -1 : cg_scanner_accept_word (scanner, high);
}

/* Towards a corner, the line is square to the diagonal between the two corners beside it. */
static bool
parse_sides (cg_scanner_t *scanner, cg_css_gradient_t *gradient)
{
    int x = accept_side (scanner, "left", "right"), y = accept_side (scanner, "top", "bottom");
    if (x == 0)
        x = accept_side (scanner, "left", "right");
    if (x == 0 && y == 0)
        return cg_scanner_expected (scanner, "\"left\", \"right\", \"top\" or \"bottom\"");
    double dx = x * gradient->box.y, dy = y * gradient->box.x, length = hypot (dx, dy);
    gradient->direction = (cgrad_point_t){ dx / length, dy / length };
    return true;
}

/* Exact at right angles, so that stripes along an axis stay on it. */
static cgrad_point_t
direction_of (double angle)
{
    double x = sin (angle * G_PI / 180), y = -cos (angle * G_PI / 180);
    return fmod (angle, 90) == 0 ? (cgrad_point_t){ round (x), round (y) }
                                 : (cgrad_point_t){ x, y };
}

static bool
parse_linear (cg_scanner_t *scanner, cg_css_gradient_t *gradient)
{
    double angle = 180;
    if (cg_scanner_accept_word (scanner, "to")) {
        if (!parse_sides (scanner, gradient))
            return false;
    } else {
        if (cg_css_at_value (scanner) && !cg_css_token_is_bare_hex (&scanner->token) &&
            !parse_angle (scanner, &angle))
            return false;
        gradient->direction = direction_of (angle);
    }
    gradient->length = fabs (gradient->box.x * gradient->direction.x) +
                       fabs (gradient->box.y * gradient->direction.y);
    return true;
}

/* Radial ------------------------------------------------------------------------------------- */

typedef struct {
    const char *name;
    bool farthest, corner;
} extent_t;

static const extent_t extents[] = {
    { "farthest-corner", true, true },
    { "farthest-side", true, false },
    { "closest-corner", false, true },
    { "closest-side", false, false },
};

typedef struct {
    bool circle, ellipse;
    const extent_t *extent;
    int n_radii;
    double radii[2];
    cg_scanner_t at_size;
} ending_t;

static void
accept_shape (cg_scanner_t *scanner, ending_t *ending)
{
    if (ending->circle || ending->ellipse)
        return;
    ending->circle = cg_scanner_accept_word (scanner, "circle");
    ending->ellipse = !ending->circle && cg_scanner_accept_word (scanner, "ellipse");
}

static bool
parse_size (cg_scanner_t *scanner, cgrad_point_t box, ending_t *ending)
{
    ending->at_size = *scanner;
    for (size_t i = 0; i < G_N_ELEMENTS (extents); i++) {
        if (cg_scanner_accept_word (scanner, extents[i].name)) {
            ending->extent = &extents[i];
            return true;
        }
    }
    if (cg_css_token_is_bare_hex (&scanner->token))
        return true;
    for (int i = 0; i < 2 && cg_css_at_value (scanner); i++) {
        cg_css_scale_t scale = cg_css_length_scale (i == 0 ? box.x : box.y);
        if (!cg_css_parse_extent (scanner, &scale, "radius", &ending->radii[ending->n_radii++]))
            return false;
    }
    return !cg_css_token_needs_page (&scanner->token) || cg_scanner_expected (scanner, "a size");
}

/* One radius makes a circle, and is read again now that it is known to allow no percentage. */
static bool
check_radii (ending_t *ending)
{
    static const cg_css_scale_t scale = { "a length (a circle's radius takes no percentage)",
                                          { [CG_UNIT_PIXEL] = 1 },
                                          .bare_zero = true };
    cg_scanner_t *scanner = &ending->at_size;
    if (ending->n_radii == 2 && ending->circle)
        return cg_scanner_reject (scanner, &scanner->token,
                                  "starts two radii, but a circle has one");
    if (ending->n_radii != 1)
        return true;
    if (ending->ellipse)
        return cg_scanner_reject (scanner, &scanner->token,
                                  "is one radius, but an ellipse has two");
    ending->circle = true;
    return cg_css_parse_extent (scanner, &scale, "radius", &ending->radii[0]);
}

/* An ellipse through a corner keeps the proportions that it has when it touches the sides. */
static void
measure_extent (ending_t *ending, cgrad_point_t box, cgrad_point_t center)
{
    double (*pick) (double, double) = ending->extent->farthest ? fmax : fmin;
    double x = pick (fabs (center.x), fabs (box.x - center.x));
    double y = pick (fabs (center.y), fabs (box.y - center.y));
    if (ending->circle) {
        ending->radii[0] = ending->extent->corner ? hypot (x, y) : pick (x, y);
    } else {
        ending->radii[0] = ending->extent->corner ? G_SQRT2 * x : x;
        ending->radii[1] = ending->extent->corner ? G_SQRT2 * y : y;
    }
}

static bool
parse_radial (cg_scanner_t *scanner, cg_css_gradient_t *gradient)
{
    ending_t ending = { .extent = &extents[0] };
    accept_shape (scanner, &ending);
    if (!parse_size (scanner, gradient->box, &ending))
        return false;
    accept_shape (scanner, &ending);
    if (!check_radii (&ending) || !parse_center (scanner, gradient))
        return false;

    if (ending.n_radii == 0)
        measure_extent (&ending, gradient->box, gradient->center);
    /* An ellipse of no width counts as infinitely tall, whatever its height. */
    double width = ending.radii[0];
    gradient->length = width;
    gradient->aspect = ending.circle ? 1 : width > 0 ? ending.radii[1] / width : INFINITY;
    return true;
}

/* Any kind ----------------------------------------------------------------------------------- */

bool
cg_css_parse_geometry (cg_scanner_t *scanner, cg_css_gradient_t *gradient)
{
    gradient->center = (cgrad_point_t){ gradient->box.x / 2, gradient->box.y / 2 };
    if (gradient->kind == CG_CSS_LINEAR)
        return parse_linear (scanner, gradient);
    if (gradient->kind == CG_CSS_RADIAL)
        return parse_radial (scanner, gradient);

    gradient->length = 1;
    if (cg_scanner_accept_word (scanner, "from") && !parse_angle (scanner, &gradient->from))
        return false;
    return parse_center (scanner, gradient);
}
