#include "source/shader-ruler.h"

/* One key, worked out twice, differs by no more than this share. */
#define KEY_ROUNDING 1e-12

static bool
may_lie_on (const cg_link_t *link, const cg_subpath_t *subpath, cg_keying_t keying)
{
    double step = keying.rate * link->arc;
    return link->rate == keying.rate && link->max_arc <= subpath->length &&
           fabs (keying.key + step - link->key) <= KEY_ROUNDING * (fabs (keying.key) + fabs (step));
}

/* The first runs are the subpaths themselves. Dashes follow in order, with their subpaths' keys. */
static void
cut_notches (GArray *ruler, const cg_stroke_t *stroke, const cg_spine_t *spine,
             const cg_chain_t *chain)
{
    const cg_subpath_t *subpaths = &g_array_index (&spine->subpaths, cg_subpath_t, 0);
    guint n = spine->subpaths.len, dashed = 0;
    double pace = 1 / chain->pen.unit;

    for (guint i = 0; i < chain->links.len; i++) {
        const cg_link_t *link = cg_chain_link (chain, i);
        while (link->run > n && dashed + 1 < n &&
               !may_lie_on (link, &subpaths[dashed],
                            cg_chain_keying (stroke, spine, &chain->pen, dashed)))
            dashed++;
        const cg_subpath_t *subpath = &subpaths[link->run > n ? dashed : link->run - 1];
        cg_notch_t notch = {
            .distance = (float) (pace * (link->arc + (stroke->restarts ? 0 : subpath->arc))),
            .length = (float) (pace * (stroke->restarts ? subpath->length : spine->length)),
            .pace = (float) pace,
        };
        g_array_append_val (ruler, notch);
    }
}

GArray *
cg_ruler_create (const cg_stroke_t *stroke, cairo_t *cr, const cg_chain_t *chain, cg_error_t *error)
{
    GArray *ruler = NULL;
    cg_spine_t spine;
    cairo_path_t *path = stroke->owner.points ? NULL : cairo_copy_path (cr);
    if (cg_spine_init (&spine, stroke, path, &chain->pen, error) &&
        (cg_has_room (2 * sizeof (cg_notch_t) * chain->links.len) ||
         cg_error_set_no_memory (error, chain->links.len, "segments"))) {
        ruler = g_array_sized_new (FALSE, FALSE, sizeof (cg_notch_t), chain->links.len);
        cut_notches (ruler, stroke, &spine, chain);
    }
    cairo_path_destroy (path);
    cg_spine_clear (&spine);
    return ruler;
}
