/* What the commands of SVG path data mean: section 8.3 and appendix F of SVG 1.1. */
#include "cli/path.h"

#include "cli/path-arc.h"
#include "cli/path-scanner.h"

#include <math.h>

#define MAX_ARGUMENTS 7

typedef struct {
    char letter;
    const char *kinds; /* For each argument: an x, a y, another number or a flag. */
    const char *names[MAX_ARGUMENTS];
} command_t;

static const command_t commands[] = {
    { 'M', "xy", { "x", "y" } },
    { 'L', "xy", { "x", "y" } },
    { 'H', "x", { "x" } },
    { 'V', "y", { "y" } },
    { 'C', "xyxyxy", { "x1", "y1", "x2", "y2", "x", "y" } },
    { 'S', "xyxy", { "x2", "y2", "x", "y" } },
    { 'Q', "xyxy", { "x1", "y1", "x", "y" } },
    { 'T', "xy", { "x", "y" } },
    { 'A', "nnnffxy", { "rx", "ry", "rotation", "large-arc flag", "sweep flag", "x", "y" } },
    { 'Z', "", { NULL } },
};

typedef struct {
    GArray *data;
    cg_pair_t start, current; /* Of the subpath, and of the pen. */
    cg_pair_t control;        /* The last control point, */
    int degree;               /* if the last command was a curve of degree 2 or 3. Else 0. */
    bool overflow;
} builder_t;

static void
add (builder_t *path, cairo_path_data_type_t type, const cg_pair_t *points, int n)
{
    cairo_path_data_t header = { .header = { type, 1 + n } };
    g_array_append_val (path->data, header);
    for (int i = 0; i < n; i++) {
        cairo_path_data_t point = { .point = { points[i].x, points[i].y } };
        g_array_append_val (path->data, point);
        path->overflow |= !isfinite (points[i].x) || !isfinite (points[i].y);
    }
    path->current = n > 0 ? points[n - 1] : path->start;
    path->degree = 0;
}

static void
add_line (builder_t *path, cg_pair_t end)
{
    add (path, CAIRO_PATH_LINE_TO, &end, 1);
}

static void
add_cubic (builder_t *path, cg_pair_t first, cg_pair_t second, cg_pair_t end)
{
    add (path, CAIRO_PATH_CURVE_TO, (cg_pair_t[]){ first, second, end }, 3);
    path->control = second;
    path->degree = 3;
}

static cg_pair_t
mix (cg_pair_t a, cg_pair_t b, double t)
{
    return (cg_pair_t){ a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t };
}

/* The same curve as a cubic has its controls two thirds of the way from each end. */
static void
add_quadratic (builder_t *path, cg_pair_t control, cg_pair_t end)
{
    add_cubic (path, mix (path->current, control, 2.0 / 3), mix (end, control, 2.0 / 3), end);
    path->control = control;
    path->degree = 2;
}

/* S and T mirror the last control point only after a curve of their own degree. */
static cg_pair_t
reflection (const builder_t *path, int degree)
{
    return path->degree == degree ? mix (path->control, path->current, 2) : path->current;
}

static void
add_arc (builder_t *path, const double *v)
{
    cg_arc_t arc = {
        .from = path->current,
        .to = { v[5], v[6] },
        .radii = { fabs (v[0]), fabs (v[1]) },
        .rotation = fmod (v[2], 360) * G_PI / 180,
        .large = v[3] != 0,
        .clockwise = v[4] != 0,
    };
    path->degree = 0;
    if (arc.from.x == arc.to.x && arc.from.y == arc.to.y)
        return;
    if (arc.radii.x == 0 || arc.radii.y == 0) {
        add_line (path, arc.to);
        return;
    }

    cg_pair_t curves[CG_ARC_MAX_CURVES][3];
    int n = cg_arc_to_curves (&arc, curves);
    for (int i = 0; i < n; i++)
        add (path, CAIRO_PATH_CURVE_TO, curves[i], 3);
}

/* `letter` is a capital, and the arguments `v` are absolute. */
static void
apply (builder_t *path, char letter, const double *v)
{
    cg_pair_t first = { v[0], v[1] }, second = { v[2], v[3] }, third = { v[4], v[5] };
    switch (letter) {
    case 'M':
        add (path, CAIRO_PATH_MOVE_TO, &first, 1);
        path->start = first;
        break;
    case 'L':
        add_line (path, first);
        break;
    case 'H':
        add_line (path, (cg_pair_t){ v[0], path->current.y });
        break;
    case 'V':
        add_line (path, (cg_pair_t){ path->current.x, v[0] });
        break;
    case 'C':
        add_cubic (path, first, second, third);
        break;
    case 'S':
        add_cubic (path, reflection (path, 3), first, second);
        break;
    case 'Q':
        add_quadratic (path, first, second);
        break;
    case 'T':
        add_quadratic (path, reflection (path, 2), first);
        break;
    case 'A':
        add_arc (path, v);
        break;
    default:
        /* As in SVG, cairo starts what follows a close at the start of the closed subpath. */
        add (path, CAIRO_PATH_CLOSE_PATH, NULL, 0);
    }
}

static const command_t *
find_command (gunichar letter)
{
    for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
        if (letter < 128 && g_ascii_toupper ((char) letter) == commands[i].letter)
            return &commands[i];
    return NULL;
}

/* Reads one set of arguments for `letter`, and makes the coordinates absolute. */
static bool
read_arguments (cg_path_scanner_t *scanner, char letter, cg_pair_t current, double *v,
                GError **error)
{
    const command_t *command = find_command (letter);
    for (int i = 0; command->kinds[i]; i++) {
        char kind = command->kinds[i];
        size_t at = scanner->at;
        if (!(kind == 'f' ? cg_path_scanner_flag : cg_path_scanner_number) (scanner, &v[i])) {
            g_autofree char *wanted =
                g_strdup_printf ("%s for the %s of '%c'", kind == 'f' ? "0 or 1" : "a number",
                                 command->names[i], letter);
            return cg_path_scanner_expected (scanner, wanted, error);
        }
        if (!isfinite (v[i]))
            return cg_path_scanner_fail (scanner, at, "this number is too large", error);
        if (g_ascii_islower (letter))
            v[i] += kind == 'x' ? current.x : kind == 'y' ? current.y : 0;
    }
    return true;
}

/* Reads a letter and all its sets of arguments. */
static bool
read_command (cg_path_scanner_t *scanner, builder_t *path, GError **error)
{
    const command_t *command = find_command (cg_path_scanner_peek (scanner));
    if (path->data->len == 0 && (!command || command->letter != 'M'))
        return cg_path_scanner_expected (scanner,
                                         "the M that starts a path such as 'M 0 0 L 90 50'", error);
    if (!command)
        return cg_path_scanner_expected (scanner, "a command (M, L, H, V, C, S, Q, T, A or Z)",
                                         error);

    char letter = (char) cg_path_scanner_peek (scanner);
    cg_path_scanner_pass_letter (scanner);
    do {
        size_t at = scanner->at;
        double v[MAX_ARGUMENTS] = { 0 };
        if (!read_arguments (scanner, letter, path->current, v, error))
            return false;

        apply (path, g_ascii_toupper (letter), v);
        if (path->overflow)
            return cg_path_scanner_fail (scanner, at, "this segment is too large", error);

        /* The further pairs of a move are lines. */
        if (command->letter == 'M')
            letter = g_ascii_islower (letter) ? 'l' : 'L';
    } while (*command->kinds && cg_path_scanner_at_number (scanner));
    return true;
}

GArray *
cg_path_parse (const char *text, GError **error)
{
    g_autoptr (GArray) data = g_array_new (FALSE, FALSE, sizeof (cairo_path_data_t));
    g_auto (cg_path_scanner_t) scanner = { 0 };
    if (!cg_path_scanner_init (&scanner, text, error))
        return NULL;

    builder_t path = { .data = data };
    while (cg_path_scanner_peek (&scanner))
        if (!read_command (&scanner, &path, error))
            return NULL;
    return g_steal_pointer (&data);
}
