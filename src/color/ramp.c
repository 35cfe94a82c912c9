/* The ramp object: it checks and collects its input, and caches the curve made from it. */
#include "color/ramp.h"

#include "color/curve-build.h"

#include <stdatomic.h>

#define NULL_MESSAGE "the ramp is NULL"

struct cgrad_ramp {
    gatomicrefcount references;
    cg_error_t error;
    cg_curve_recipe_t recipe;
    /* Readers fill the caches of a const ramp, so they reach them through pointers. */
    cg_curve_t *_Atomic curve, *_Atomic *cache;
    cg_ramp_table_t *_Atomic table, *_Atomic *table_cache;
};

cgrad_ramp_t *
cgrad_ramp_create (void)
{
    cgrad_ramp_t *ramp = g_new (cgrad_ramp_t, 1);
    *ramp = (cgrad_ramp_t){
        .recipe.rules = { CG_SPACE_SRGB, CGRAD_HUE_METHOD_SHORTER, .premultiplied = false },
        .recipe.extend = CAIRO_EXTEND_PAD,
        .cache = &ramp->curve,
        .table_cache = &ramp->table,
    };
    g_atomic_ref_count_init (&ramp->references);
    return ramp;
}

cgrad_ramp_t *
cgrad_ramp_reference (cgrad_ramp_t *ramp)
{
    if (ramp)
        g_atomic_ref_count_inc (&ramp->references);
    return ramp;
}

void
cgrad_ramp_destroy (cgrad_ramp_t *ramp)
{
    if (!ramp || !g_atomic_ref_count_dec (&ramp->references))
        return;
    cg_curve_destroy (ramp->curve);
    cg_ramp_table_destroy (ramp->table);
    cg_array_clear (&ramp->recipe.stops);
    cg_array_clear (&ramp->recipe.hints);
    cg_error_clear (&ramp->error);
    g_free (ramp);
}

cgrad_status_t
cgrad_ramp_status (const cgrad_ramp_t *ramp)
{
    return ramp ? ramp->error.status : CGRAD_STATUS_NULL_POINTER;
}

const char *
cgrad_ramp_get_message (const cgrad_ramp_t *ramp)
{
    return ramp ? cg_error_message (&ramp->error) : NULL_MESSAGE;
}

cg_error_t *
cg_ramp_error (cgrad_ramp_t *ramp)
{
    return &ramp->error;
}

/* Setters ------------------------------------------------------------------------------------ */

/* Returns whether the ramp can be changed, and then drops its curve. */
static bool
begin_change (cgrad_ramp_t *ramp)
{
    if (!ramp || ramp->error.status != CGRAD_STATUS_SUCCESS)
        return false;
    cg_curve_t *curve = atomic_load_explicit (&ramp->curve, memory_order_relaxed);
    if (curve) {
        ramp->curve = NULL;
        cg_curve_destroy (curve);
        cg_ramp_table_destroy (atomic_exchange (&ramp->table, NULL));
    }
    return true;
}

static void
append (cgrad_ramp_t *ramp, cg_array_t *array, const void *item, size_t size, const char *items)
{
    if (array->len == CG_RAMP_MAX_STOPS)
        cg_error_set (&ramp->error, CGRAD_STATUS_TOO_LARGE, "a ramp can have at most %d %s",
                      CG_RAMP_MAX_STOPS, items);
    else if (!cg_array_append (array, item, size))
        cg_error_set_no_memory (&ramp->error, array->len + 1, items);
}

static bool
check_enum (cgrad_ramp_t *ramp, const char *name, int value, int last, const char *type)
{
    return (value >= 0 && value <= last) ||
           cg_error_set (&ramp->error, CGRAD_STATUS_INVALID_VALUE, "%s is %d, which is not a %s",
                         name, value, type);
}

static double
clamp_argument (cgrad_ramp_t *ramp, const char *name, double value)
{
    if (value > 0 && value <= 1)
        return value;
    return cg_error_check_finite (&ramp->error, name, value) && value > 1 ? 1 : 0;
}

void
cg_ramp_add_stop (cgrad_ramp_t *ramp, double offset, const cg_space_color_t *color)
{
    if (!begin_change (ramp))
        return;
    cg_color_stop_t stop = { offset, *color, ramp->recipe.stops.len };
    append (ramp, &ramp->recipe.stops, &stop, sizeof stop, "stops");
}

void
cg_ramp_add_hint (cgrad_ramp_t *ramp, double offset)
{
    if (!begin_change (ramp))
        return;
    cg_color_hint_t hint = { offset, ramp->recipe.stops.len };
    append (ramp, &ramp->recipe.hints, &hint, sizeof hint, "hints");
}

void
cg_ramp_set_rules (cgrad_ramp_t *ramp, cg_mix_rules_t rules)
{
    if (begin_change (ramp))
        ramp->recipe.rules = rules;
}

void
cgrad_ramp_add_color_stop_rgb (cgrad_ramp_t *ramp, double offset, double red, double green,
                               double blue)
{
    cgrad_ramp_add_color_stop_rgba (ramp, offset, red, green, blue, 1);
}

void
cgrad_ramp_add_color_stop_rgba (cgrad_ramp_t *ramp, double offset, double red, double green,
                                double blue, double alpha)
{
    if (!ramp)
        return;
    cg_space_color_t color = { .space = CG_SPACE_SRGB };
    offset = clamp_argument (ramp, "a stop's offset", offset);
    color.part[CG_RED] = clamp_argument (ramp, "a stop's red", red);
    color.part[CG_GREEN] = clamp_argument (ramp, "a stop's green", green);
    color.part[CG_BLUE] = clamp_argument (ramp, "a stop's blue", blue);
    color.part[CG_ALPHA] = clamp_argument (ramp, "a stop's alpha", alpha);
    cg_ramp_add_stop (ramp, offset, &color);
}

cgrad_ramp_t *
cgrad_ramp_create_from_colors (const cgrad_color_t *colors, size_t n)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    if (!colors && n > 0)
        cg_error_set (&ramp->error, CGRAD_STATUS_NULL_POINTER, "the array of colours is NULL");
    else if (n > CG_RAMP_MAX_STOPS)
        cg_error_set (&ramp->error, CGRAD_STATUS_TOO_LARGE, "%zu colours are past the limit of %d",
                      n, CG_RAMP_MAX_STOPS);
    for (size_t i = 0; colors && i < n && !ramp->error.status; i++)
        cgrad_ramp_add_color_stop_rgba (ramp, (double) i / (double) MAX (n - 1, 1), colors[i].red,
                                        colors[i].green, colors[i].blue, colors[i].alpha);
    return ramp;
}

void
cgrad_ramp_add_hint (cgrad_ramp_t *ramp, double offset)
{
    if (ramp)
        cg_ramp_add_hint (ramp, clamp_argument (ramp, "a hint's offset", offset));
}

void
cgrad_ramp_set_extend (cgrad_ramp_t *ramp, cairo_extend_t extend)
{
    if (begin_change (ramp) &&
        check_enum (ramp, "extend", extend, CAIRO_EXTEND_PAD, "cairo_extend_t"))
        ramp->recipe.extend = extend;
}

void
cgrad_ramp_set_color_space (cgrad_ramp_t *ramp, cgrad_color_space_t space)
{
    if (begin_change (ramp) &&
        check_enum (ramp, "space", space, CGRAD_COLOR_SPACE_HWB, "cgrad_color_space_t"))
        ramp->recipe.rules.space = (cg_space_t) space;
}

void
cgrad_ramp_set_hue_method (cgrad_ramp_t *ramp, cgrad_hue_method_t method)
{
    if (begin_change (ramp) &&
        check_enum (ramp, "method", method, CGRAD_HUE_METHOD_DECREASING, "cgrad_hue_method_t"))
        ramp->recipe.rules.hue_method = method;
}

void
cgrad_ramp_set_premultiplied (cgrad_ramp_t *ramp, cairo_bool_t premultiplied)
{
    if (begin_change (ramp))
        ramp->recipe.rules.premultiplied = premultiplied;
}

void
cgrad_ramp_set_bands (cgrad_ramp_t *ramp, int count)
{
    if (!begin_change (ramp))
        return;
    if (count < 0)
        cg_error_set (&ramp->error, CGRAD_STATUS_INVALID_VALUE, "a ramp cannot have %d bands",
                      count);
    else if (count > CG_RAMP_MAX_BANDS)
        cg_error_set (&ramp->error, CGRAD_STATUS_TOO_LARGE, "%d bands are past the limit of %d",
                      count, CG_RAMP_MAX_BANDS);
    else
        ramp->recipe.n_bands = count;
}

/* Readers ------------------------------------------------------------------------------------ */

/* Threads that race each build the curve, and all but the first throw theirs away. */
static cg_curve_t *
borrow_curve (const cgrad_ramp_t *ramp)
{
    cg_curve_t *cached = atomic_load (ramp->cache);
    if (cached)
        return cached;
    cg_curve_t *built = cg_curve_create (&ramp->recipe);
    if (atomic_compare_exchange_strong (ramp->cache, &cached, built))
        return built;
    cg_curve_destroy (built);
    return cached;
}

cg_curve_t *
cg_ramp_get_curve (const cgrad_ramp_t *ramp, cg_error_t *error)
{
    if (!ramp) {
        cg_error_set (error, CGRAD_STATUS_NULL_POINTER, NULL_MESSAGE);
        return NULL;
    }
    if (!cg_error_inherit (error, &ramp->error))
        return NULL;
    cg_curve_t *curve = borrow_curve (ramp);
    return cg_error_inherit (error, cg_curve_error (curve)) ? cg_curve_reference (curve) : NULL;
}

cg_ramp_table_t *_Atomic *
cg_ramp_table_cache (const cgrad_ramp_t *ramp)
{
    return ramp->table_cache;
}

cgrad_color_t
cgrad_ramp_sample (const cgrad_ramp_t *ramp, double t)
{
    if (!ramp || ramp->error.status != CGRAD_STATUS_SUCCESS)
        return (cgrad_color_t){ 0 };
    return cg_curve_sample (borrow_curve (ramp), t);
}
