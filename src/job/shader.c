#include "job/shader.h"

#include "job/field.h"
#include "job/stroke.h"
#include "source/shader.h"

/* Any pixel's offset from an anchor within this distance of the origin fits an int. */
#define MAX_ANCHOR (CG_MAX_COORDINATE / 2.0)

/* Where gl_FragCoord is 0, in pixels. */
static cg_vector_t
find_corner (const cgrad_source_t *source, const cg_view_t *view)
{
    double y = source->shader ? ((const cg_shader_t *) source)->height : 0;
    return cg_point_transform (&view->to_pixels, (cg_vector_t){ 0, y });
}

cg_job_t *
cg_shader_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    cg_vector_t corner = find_corner (source, view);
    return cg_field_check_place (corner, "the shader's box", error)
               ? cg_job_allocate (sizeof (cg_job_t), source, view, corner.x, corner.y)
               : NULL;
}

/* A source with no box has one unit square, with y as cairo has it. */
static void
place_box (cg_shading_t *shading, const cgrad_source_t *source, const cg_view_t *view)
{
    const cg_shader_t *shader = source->shader ? (const cg_shader_t *) source : NULL;
    const cairo_matrix_t *m = &view->to_pixels, *inverse = &view->to_source;
    double scale_x = hypot (m->xx, m->yx), scale_y = hypot (m->xy, m->yy);
    shading->resolution = shader
                              ? (cg_vector_t){ shader->width * scale_x, shader->height * scale_y }
                              : (cg_vector_t){ scale_x, scale_y };

    scale_y = shader ? -scale_y : scale_y;
    cairo_matrix_init (&shading->from_box, m->xx / scale_x, m->yx / scale_x, m->xy / scale_y,
                       m->yy / scale_y, 0, 0);
    cairo_matrix_init (&shading->to_box, inverse->xx * scale_x, inverse->yx * scale_y,
                       inverse->xy * scale_x, inverse->yy * scale_y, 0, 0);

    cg_vector_t corner = find_corner (source, view);
    shading->anchor_x = (int) floor (fmax (-MAX_ANCHOR, fmin (corner.x, MAX_ANCHOR)));
    shading->anchor_y = (int) floor (fmax (-MAX_ANCHOR, fmin (corner.y, MAX_ANCHOR)));
    cg_vector_t center = { shading->anchor_x + 0.5, shading->anchor_y + 0.5 };
    shading->origin = cg_vector_transform (&shading->to_box, cg_vector_subtract (center, corner));
}

void
cg_job_add_shading (cg_job_t *job, const cgrad_source_t *source, const cg_view_t *view)
{
    job->shading = g_new (cg_shading_t, 1);
    *job->shading = (cg_shading_t){
        .shader = cg_glsl_reference (source->shader),
        .shade = cg_glsl_reference (source->shade),
        .uniforms = source->uniforms,
    };
    place_box (job->shading, source, view);
    job->opaque = false;
}

void
cg_shading_destroy (cg_shading_t *shading)
{
    cg_glsl_destroy (shading->shader);
    cg_glsl_destroy (shading->shade);
    g_free (shading);
}

cg_stroke_place_t
cg_shading_find_place (const cg_job_t *stroke, int x, int y)
{
    const cg_chain_t *chain = ((const cg_stroke_job_t *) stroke)->chain;
    const cg_bins_t *bins = &((const cg_stroke_job_t *) stroke)->bins;
    size_t bin =
        (size_t) ((y - bins->y) >> bins->shift) * bins->columns + ((x - bins->x) >> bins->shift);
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
