#include "path/stubs.h"

/* In pen units. */
#define STUB_LENGTH 1e-3

typedef cg_stroke_segment_t segment_t;

/* The outline of a gentle taper looks best if it follows that to a butt end's corners. */
static bool
needs_stub (const cg_stroke_t *stroke, const segment_t *segment)
{
    const float change = fabsf (segment->radii[1] - segment->radii[0]);
    return change > (stroke->pen.cap == CAIRO_LINE_CAP_SQUARE ? 0 : segment->length);
}

static segment_t
make_stub (const segment_t *segment, int end)
{
    segment_t stub = *segment;
    stub.start = cg_vector_add_scaled (segment->start, end ? segment->length : -STUB_LENGTH,
                                       segment->direction);
    stub.length = STUB_LENGTH;
    stub.distance += end * segment->length;
    stub.values[!end] = stub.values[end];
    stub.radii[!end] = stub.radii[end];
    stub.flags |= CG_SEGMENT_STUB;
    return stub;
}

/* Returns how many stubs the segments need. Unless NULL, `output` gets both. It may overlap them if
 * it starts that many places earlier. */
static guint
merge_stubs (const cg_stroke_t *stroke, const segment_t *segments, guint n, bool closes,
             segment_t *output)
{
    guint n_stubs = 0;
    bool starts_run = !closes;
    for (guint i = 0; i < n; i++) {
        const bool ends_run = i + 1 < n ? segments[i + 1].run != segments[i].run : !closes;
        const bool is_needed = needs_stub (stroke, &segments[i]);
        if (output) {
            const segment_t segment = segments[i];
            if (is_needed && starts_run)
                *output++ = make_stub (&segment, 0);
            *output++ = segment;
            if (is_needed && ends_run)
                *output++ = make_stub (&segment, 1);
        }
        n_stubs += is_needed * (starts_run + ends_run);
        starts_run = ends_run;
    }
    return n_stubs;
}

void
cg_stroke_add_stubs (cg_stroke_t *stroke, guint first, bool closes)
{
    const cairo_line_cap_t cap = stroke->pen.cap;
    if (!stroke->has_widths || cap == CAIRO_LINE_CAP_ROUND ||
        (cap == CAIRO_LINE_CAP_BUTT && stroke->outline == 0))
        return;

    cg_array_t *array = &stroke->segments;
    const guint n = array->len - first;
    const guint n_stubs = merge_stubs (stroke, cg_stroke_segment (stroke, first), n, closes, NULL);
    if (n_stubs == 0 || !cg_array_make_room (array, n_stubs, sizeof (segment_t)))
        return;
    segment_t *segments = cg_stroke_segment (stroke, first);
    memmove (segments + n_stubs, segments, n * sizeof *segments);
    merge_stubs (stroke, segments + n_stubs, n, closes, segments);
    array->len += n_stubs;
}
