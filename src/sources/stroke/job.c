#include "sources/stroke/job.h"

/* Bins grow with the pen, so that a link is in few of them however wide it is. */
#define MIN_BIN_SHIFT 4
#define MAX_BIN_SHIFT 12

/* Each thread of the CPU keeps a note on every link of the fullest bin. This allows for four. */
#define SHADING_BYTES_PER_LINK 256

static void
finalize (cg_job_t *job)
{
    cg_stroke_job_t *stroke = (cg_stroke_job_t *) job;
    cg_chain_destroy (stroke->chain);
    cg_bins_clear (&stroke->bins);
}

static cg_mask_t *
cover (const cg_job_t *job, cg_rect_t area)
{
    const cg_bins_t *bins = &((const cg_stroke_job_t *) job)->bins;
    cg_mask_t *mask = cg_mask_create (area, job->grid_x, job->grid_y);
    for (int row = 0; mask && row < mask->rows; row++)
        for (int column = 0; column < mask->columns; column++)
            for (int y = 0; y < CG_CELL_HEIGHT; y += 1 << bins->shift_y) {
                guint first;
                if (cg_bins_find (bins, mask->x + column * CG_CELL_WIDTH,
                                  mask->y + row * CG_CELL_HEIGHT + y, &first) > 0)
                    cg_mask_set_solid (mask, column, row);
            }
    return mask;
}

/* No pen unit is longer than a pixel, so the link's reach is enough in pixels too. */
static cg_capsule_t
capsule_of (const void *closure, guint index)
{
    const cg_chain_t *chain = closure;
    const cg_link_t *link = cg_chain_link (chain, index);
    return (cg_capsule_t){ cg_point_transform (&chain->pen.to_pixels, link->start),
                           cg_point_transform (&chain->pen.to_pixels, cg_link_end (link)),
                           link->reach };
}

static bool
check_room_to_shade (const cg_bins_t *bins, cg_error_t *error)
{
    return cg_has_room ((size_t) SHADING_BYTES_PER_LINK * bins->longest) ||
           cg_error_set_no_memory (error, bins->longest, "segments in one tile");
}

cg_stroke_place_t
cg_stroke_find_place (const cg_job_t *stroke, int x, int y)
{
    const cg_chain_t *chain = ((const cg_stroke_job_t *) stroke)->chain;
    const cg_bins_t *bins = &((const cg_stroke_job_t *) stroke)->bins;
    size_t bin = (size_t) ((y - bins->y) >> bins->shift_y) * bins->columns +
                 ((x - bins->x) >> bins->shift_x);
    cg_vector_t pixel =
        cg_point_transform (&chain->pen.from_pixels, (cg_vector_t){ x + 0.5, y + 0.5 });
    cg_stroke_place_t place = { 0 };
    const cg_link_t *top = NULL;
    double nearest = INFINITY;

    for (guint item = bins->starts[bin + 1]; item > bins->starts[bin]; item--) {
        guint index = bins->items[item - 1];
        const cg_link_t *link = cg_chain_link (chain, index);
        if (top && (link->run != top->run ||
                    top->travel - cg_link_end_travel (link) > CG_NEAR * chain->pen.blur))
            break;
        cg_vector_t at =
            cg_vector_relative_to (cg_vector_subtract (pixel, link->start), link->direction);
        double foot = CLAMP (at.x, 0, link->length), away = hypot (at.x - foot, at.y);
        if (away >= nearest)
            continue;
        if (!top && away <= chain->pen.radius && !(link->flags & CG_LINK_GHOST))
            top = link;

        const cg_notch_t *notch = &g_array_index (&chain->ruler, cg_notch_t, index);
        double arc = CLAMP (link->arc + foot, link->min_arc, link->max_arc) - link->arc;
        nearest = away;
        place = (cg_stroke_place_t){
            .distance = notch->distance + notch->pace * (float) arc,
            .length = notch->length,
            .across = (float) (0.5 + copysign (MIN (away / chain->pen.radius, 1), at.y) / 2),
        };
    }
    return place;
}

cg_job_t *
cg_stroke_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    cg_chain_t *chain = view->chain;
    if (!chain) {
        cg_error_set (error, CGRAD_STATUS_WRONG_SOURCE,
                      "a %s needs the pen of a cairo context: draw it with cgrad_stroke",
                      source->class->name);
        return NULL;
    }
    cg_stroke_job_t *stroke =
        cg_job_allocate (sizeof *stroke, source, view, chain->origin.x, chain->origin.y);
    cg_job_t *job = &stroke->job;
    stroke->chain = cg_chain_reference (chain);
    chain->along = cg_job_fit_table (job, chain->along);
    chain->across = cg_job_fit_table (job, chain->across);
    job->finalize = finalize;
    job->cover = cover;
    job->n_points = chain->links.len;
    job->bounds = cg_chain_bounds (chain);
    job->opaque =
        (!chain->along || chain->along->opaque) && (!chain->across || chain->across->opaque);

    int shift = CLAMP ((int) log2 (chain->reach), MIN_BIN_SHIFT, MAX_BIN_SHIFT);
    cg_bin_grid_t grid = { job->grid_x, job->grid_y, shift, shift };
    if (!cg_bins_init_capsules (&stroke->bins, grid, job->bounds, chain->links.len, capsule_of,
                                chain, error) ||
        !check_room_to_shade (&stroke->bins, error))
        g_clear_pointer (&job, cg_job_destroy);
    return job;
}
