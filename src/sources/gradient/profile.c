#include "sources/gradient/profile.h"

#include <glib.h>

double
cg_profile_max_window (const cg_profile_t *profile)
{
    double window = profile->turn > 0 ? profile->turn : INFINITY;
    return profile->table->period > 0 ? MIN (window, profile->table->period) : window;
}

static double
laps_before (const cg_profile_t *profile, double t)
{
    return profile->turn > 0 ? floor ((t - profile->seam) / profile->turn) : 0;
}

/* The part of a window that leaves the turn at `exit` and covers `length` more from `entry`,
 * forwards or backwards. The continuous part is frozen at its value at t. */
static cg_rgba_t
integrate_past_seam (const cg_ramp_table_t *table, double t, double exit, double entry,
                     double length)
{
    cg_rgba_t area = cg_ramp_table_integrate (table, entry, MIN (entry, entry + length),
                                              MAX (entry, entry + length));
    return cg_rgba_add_scaled (area, fabs (length), cg_ramp_table_drift (table, exit, t));
}

cg_rgba_t
cg_profile_color (const cg_profile_t *profile, double t, double window)
{
    const cg_ramp_table_t *table = profile->table;
    t -= laps_before (profile, t) * profile->turn;
    window = MIN (window, cg_profile_max_window (profile));

    double from = t - window / 2, to = t + window / 2;
    double start = profile->turn > 0 ? profile->seam : -INFINITY;
    double end = profile->turn > 0 ? profile->seam + profile->turn : INFINITY;
    if ((from >= start && to <= end) || window <= CG_MIN_WINDOW * MAX (1, fabs (t)))
        return cg_ramp_table_filter (table, t, window);

    cg_rgba_t area = cg_ramp_table_integrate (table, t, MAX (from, start), MIN (to, end));
    if (from < start)
        area =
            cg_rgba_add_scaled (area, 1, integrate_past_seam (table, t, start, end, from - start));
    if (to > end)
        area = cg_rgba_add_scaled (area, 1, integrate_past_seam (table, t, end, start, to - end));
    return cg_rgba_add_scaled ((cg_rgba_t){ 0 }, 1 / (to - from), area);
}

bool
cg_profile_walk (const cg_profile_t *profile, double origin, double from, double to,
                 cg_piece_func_t visit, void *closure)
{
    origin -= laps_before (profile, origin + from) * profile->turn;
    while (profile->turn > 0 && origin + to > profile->seam + profile->turn) {
        double end = CLAMP (profile->seam + profile->turn - origin, from, to);
        if (!cg_ramp_table_walk (profile->table, origin, from, end, visit, closure))
            return false;
        origin -= profile->turn;
        from = end;
    }
    return cg_ramp_table_walk (profile->table, origin, from, to, visit, closure);
}
