/* A stroke's links and bins, laid out as sources/stroke/link.glsl and stroke.glsl read them. */
#include "core/shading.h"
#include "gpu/table.h"
#include "sources/stroke/job.h"

#include <string.h>

typedef struct {
    float from_pixels[4];
    float radius, blur, reach, cap_length;
    int32_t places, along, across, links;
    int32_t starts, items, columns, rows;
    int32_t x, y, shift, padding; /* Of the first bin, from the first cell. */
    int32_t antialias, blends, ruler, unused;
} gpu_stroke_t;

typedef struct {
    int32_t x, y; /* A pixel near its start, from the first cell. */
    float u, v;   /* That pixel's centre, as the link sees it. */
    float direction[2], length, reach2;
    cg_split_t travel;
    float pace;
    uint32_t run;
    cg_split_t arc;
    float cover2;
    uint32_t flags;
    float next[2], min_arc, max_arc; /* From its start. */
    cg_split_t key;
    float rate, lap;
    uint32_t tangents[3], padding;
} gpu_link_t;

/* As GLSL's packSnorm2x16. Only the side that a tangent gives is used. */
static uint32_t
pack_direction (cg_vector_t direction)
{
    direction = cg_vector_scale (direction, 1 / (fabs (direction.x) + fabs (direction.y)));
    return (uint16_t) (int16_t) (direction.x * INT16_MAX) |
           (uint32_t) (uint16_t) (int16_t) (direction.y * INT16_MAX) << 16;
}

static gpu_link_t
describe_link (const cg_chain_t *chain, const cg_link_t *link, cg_rect_t cells)
{
    const cg_ramp_table_t *table = chain->places ? chain->places : chain->along;
    cg_vector_t start = cg_point_transform (&chain->pen.to_pixels, link->start);
    const int limit = G_MAXINT / 2;
    int x = (int) CLAMP (start.x, -limit, limit);
    int y = (int) CLAMP (start.y, -limit, limit);
    cg_vector_t center = cg_vector_subtract ((cg_vector_t){ x + 0.5, y + 0.5 }, start);
    cg_vector_t at = cg_vector_relative_to (cg_vector_transform (&chain->pen.from_pixels, center),
                                            link->direction);
    return (gpu_link_t){
        .x = x - cells.x0,
        .y = y - cells.y0,
        .u = (float) at.x,
        .v = (float) at.y,
        .direction = { (float) link->direction.x, (float) link->direction.y },
        .length = (float) link->length,
        .reach2 = (float) (link->reach * link->reach),
        .travel = cg_split_length (link->travel),
        .pace = (float) link->pace,
        .run = link->run,
        .arc = cg_split_length (link->arc),
        .cover2 = (float) (link->cover * link->cover),
        .flags = link->flags,
        .next = { (float) link->next.x, (float) link->next.y },
        .min_arc = (float) (link->min_arc - link->arc),
        .max_arc = (float) (link->max_arc - link->arc),
        .key = table ? cg_split_place (table, link->key) : (cg_split_t){ 0, 0 },
        .rate = (float) link->rate,
        .lap = (float) link->lap,
        .tangents = { pack_direction (link->tangents[0]), pack_direction (link->tangents[1]),
                      pack_direction (link->tangents[2]) },
    };
}

static int32_t
add_links (cg_scene_t *scene, const cg_chain_t *chain, cg_rect_t cells)
{
    int32_t place = cg_scene_length (scene), n = (int32_t) chain->links.len;
    gpu_link_t *links = cg_scene_grow (scene, n * CG_SCENE_LENGTH_OF (gpu_link_t));
    for (int i = 0; links && i < n; i++)
        links[i] = describe_link (chain, cg_chain_link (chain, i), cells);
    return place;
}

void
cg_stroke_pack (const cg_job_t *job, cg_rect_t area, cg_scene_t *scene)
{
    const cg_chain_t *chain = ((const cg_stroke_job_t *) job)->chain;
    const cg_bins_t *bins = &((const cg_stroke_job_t *) job)->bins;
    const cairo_matrix_t *m = &chain->pen.from_pixels;
    cg_scene_begin (scene, job, &area, 1);
    int32_t place = cg_scene_length (scene);
    cg_scene_grow (scene, CG_SCENE_LENGTH_OF (gpu_stroke_t));

    gpu_stroke_t stroke = {
        .from_pixels = { (float) m->xx, (float) m->yx, (float) m->xy, (float) m->yy },
        .radius = (float) chain->pen.radius,
        .blur = (float) chain->pen.blur,
        .reach = (float) chain->reach,
        .cap_length = (float) chain->cap_length,
        .columns = bins->columns,
        .rows = bins->rows,
        .x = bins->x - area.x0,
        .y = bins->y - area.y0,
        .shift = bins->shift_x,
        .antialias = job->antialias,
        .blends = chain->blends,
    };
    stroke.places = cg_scene_add_table (scene, chain->places);
    stroke.along = cg_scene_add_table (scene, chain->along);
    stroke.across = cg_scene_add_table (scene, chain->across);
    stroke.links = add_links (scene, chain, area);
    if (job->shading && chain->links.len > 0) {
        const cg_array_t *ruler = &chain->ruler; /* A notch is one word. */
        stroke.ruler = cg_scene_length (scene);
        cg_notch_t *notches = cg_scene_grow (scene, (int32_t) ruler->len);
        if (notches)
            memcpy (notches, ruler->data, (size_t) ruler->len * CG_SCENE_WORD);
    }
    size_t n_bins = (size_t) bins->columns * bins->rows;
    if (n_bins > 0) {
        stroke.starts = cg_scene_add_indices (scene, bins->starts, n_bins + 1);
        stroke.items = cg_scene_add_indices (scene, bins->items, bins->starts[n_bins]);
    }
    memcpy (cg_scene_at (scene, place), &stroke, sizeof stroke);
}
