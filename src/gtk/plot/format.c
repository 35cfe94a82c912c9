#include "format.h"

#include "calendar.h"

/* Ticks between these powers of ten are written without an exponent. */
#define MIN_PLAIN_EXPONENT (-5)
#define MAX_PLAIN_EXPONENT 6

/* Significant digits of a reading with a prefix, or in percent. */
#define READING_DIGITS 3

static int
exponent_of (double value)
{
    /* The slack keeps a power of ten that is rounded down from losing a digit. */
    return value == 0 ? 0 : (int) floor (log10 (fabs (value)) + 1e-12);
}

/* Adds a prefix such as "k" and the unit to `number`, which it frees. */
static char *
add_unit (const cg_axis_t *axis, char *number, const char *prefix)
{
    bool is_bytes =
        axis->format == CGRAD_GTK_FORMAT_BYTES || axis->format == CGRAD_GTK_FORMAT_BINARY_BYTES;
    const char *symbol = is_bytes ? "B" : axis->format == CGRAD_GTK_FORMAT_PERCENT ? "%" : "";
    g_autofree char *unit = g_strconcat (symbol, axis->unit, NULL);
    bool is_attached = !*unit || *unit == '%' || g_str_equal (unit, "°");
    char *text = g_strconcat (number, is_attached ? "" : " ", prefix, unit, NULL);
    g_free (number);
    return text;
}

/* Rounds to a multiple of ten to the power `last`, and leaves out the zeros that end a fraction. */
static char *
write_down_to (double value, int last)
{
    int digits = CLAMP (exponent_of (value) - MIN (last, 0) + 1, 1, DBL_DIG);
    return g_strdup_printf ("%.*g", digits, value + 0.0);
}

static bool
has_prefixes (const cg_axis_t *axis)
{
    return axis->format != CGRAD_GTK_FORMAT_NUMBER && axis->format != CGRAD_GTK_FORMAT_PERCENT;
}

/* A `step` of 0 is for a reading. */
static char *
write_with_prefix (const cg_axis_t *axis, double value, double step)
{
    static const char *const large[] = { "", "k", "M", "G", "T", "P", "E", "Z", "Y" };
    static const char *const small[] = { "", "m", "µ", "n", "p", "f", "a", "z", "y" };
    static const char *const binary[] = { "", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei", "Zi", "Yi" };
    const int most = G_N_ELEMENTS (large) - 1;
    bool is_binary = axis->format == CGRAD_GTK_FORMAT_BINARY_BYTES;
    double base = is_binary ? 1024 : 1000;

    /* A reading that would round up to 1000 takes the next prefix. */
    double size = fabs (value) * (step > 0 ? 1 + 1e-12 : base / (base - 0.5));
    int power = size > 0 ? (int) fmin (floor (log (size) / log (base)), most + 1) : 0;
    power = power < -most || power > most || (power < 0 && axis->format != CGRAD_GTK_FORMAT_SI)
                ? 0
                : power;
    double factor = pow (base, power), scaled = value / factor;

    /* A step of 256 MiB needs two decimals in GiB. */
    int last = step > 0 ? exponent_of (step / factor) - 2 * is_binary
                        : exponent_of (scaled) - READING_DIGITS + 1;
    char *number =
        fabs (scaled) < base ? write_down_to (scaled, last) : cg_number_format (scaled, -1);
    return add_unit (axis, number,
                     power < 0   ? small[-power]
                     : is_binary ? binary[power]
                                 : large[power]);
}

char *
cg_format_custom (const cg_axis_t *axis, double value)
{
    g_autofree char *text = axis->func ? axis->func (value, axis->func_data) : NULL;
    if (text)
        return g_utf8_make_valid (text, -1);
    bool is_category = value >= 0 && value < (double) axis->n_categories && value == floor (value);
    return is_category ? g_strstrip (g_utf8_make_valid (axis->categories[(size_t) value], -1))
                       : NULL;
}

char *
cg_format_tick (const cg_axis_t *axis, double value, double step, double largest)
{
    char *custom = cg_format_custom (axis, value);
    if (custom)
        return custom;
    if (has_prefixes (axis))
        return write_with_prefix (axis, value, step);

    int last = exponent_of (step), top = exponent_of (largest);
    bool is_plain = last >= MIN_PLAIN_EXPONENT &&
                    (top <= MAX_PLAIN_EXPONENT || (last < top - 3 && top < DBL_DIG));
    return add_unit (axis,
                     is_plain ? g_strdup_printf ("%.*f", MAX (-last, 0), value)
                              : g_strdup_printf ("%.*g", MAX (top - last + 1, 1), value),
                     "");
}

char *
cg_format_reading (const cg_axis_t *axis, double value, double span)
{
    if (!isfinite (value))
        return cg_number_format (value, -1);
    char *text = cg_format_custom (axis, value);
    if (!text && cg_axis_has_scale (axis, CGRAD_GTK_SCALE_TIME))
        text = cg_calendar_format (value, span);
    if (text)
        return text;
    if (has_prefixes (axis))
        return write_with_prefix (axis, value, 0);
    if (axis->format == CGRAD_GTK_FORMAT_NUMBER)
        return add_unit (axis, cg_number_format (value, -1), "");
    /* Close to 100%, it is the distance from there that matters. */
    double rest = value > 99 && value < 100 ? (100 - value) * 10 : value;
    return add_unit (axis, write_down_to (value, exponent_of (rest) - READING_DIGITS + 1), "");
}
