#include "sources/stroke/kept.h"

#include "gpu/items.h"
#include "path/translate.h"

/* In pixels: the most that the area grows on each side, for a line that is being panned. */
#define MAX_GROWTH 4096

/* All that a line's segments depend on, apart from its place. */
typedef struct {
    cg_revision_t points, style;
    double numbers[17];
} recipe_t;

typedef struct {
    const cg_stroke_source_t *source;
    recipe_t recipe;
    cg_vector_t place;
    cg_stroke_t *stroke;
    cg_revision_t revision;
} kept_t;

/* Most recently drawn first. */
static GQueue lines;
static size_t n_segments;
static GMutex lock;

static recipe_t
recipe_of (const cg_stroke_source_t *source, const cg_stroking_t *how)
{
    const cg_pen_t *pen = how->pen;
    const cairo_matrix_t *a = &source->owner.source.to_user, *b = &pen->to_pixels;
    return (recipe_t){
        source->owner.points_revision,
        source->owner.style_revision,
        { a->xx, a->xy, a->yx, a->yy, b->xx, b->xy, b->yx, b->yy, pen->unit, pen->pixel,
          pen->radius, pen->cap, pen->join, pen->miter_limit, pen->tolerance, how->outline,
          how->needs_headings },
    };
}

static bool
are_alike (const recipe_t *a, const recipe_t *b)
{
    bool alike = a->points == b->points && a->style == b->style;
    for (size_t i = 0; i < G_N_ELEMENTS (a->numbers); i++)
        alike &= a->numbers[i] == b->numbers[i];
    return alike;
}

/* The origin of the source's space, in pixels. */
static cg_vector_t
place_of (const cg_stroke_source_t *source, const cg_pen_t *pen)
{
    const cairo_matrix_t *to_user = &source->owner.source.to_user;
    return cg_point_transform (&pen->to_pixels,
                               (cg_vector_t){ to_user->x0 * pen->unit, to_user->y0 * pen->unit });
}

static GList *
find_locked (const cg_stroke_source_t *source)
{
    GList *link = lines.head;
    while (link && ((kept_t *) link->data)->source != source)
        link = link->next;
    return link;
}

static void
remove_locked (GList *link)
{
    kept_t *kept = link ? link->data : NULL;
    if (!kept)
        return;
    g_queue_delete_link (&lines, link);
    n_segments -= kept->stroke->segments.len;
    cg_revision_end (kept->revision);
    cg_stroke_destroy (kept->stroke);
    g_free (kept);
}

/* Returns NULL if the line must be made again, and sets whether that is only for its area. */
static cg_stroke_t *
reuse (const kept_t *wanted, cg_rect_t area, bool *is_panned)
{
    g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&lock);
    GList *link = find_locked (wanted->source);
    const kept_t *kept = link ? link->data : NULL;
    *is_panned = kept && are_alike (&kept->recipe, &wanted->recipe);
    if (*is_panned) {
        cg_vector_t shift = cg_vector_subtract (wanted->place, kept->place);
        if (cg_stroke_covers (kept->stroke, shift, area)) {
            g_queue_unlink (&lines, link);
            g_queue_push_head_link (&lines, link);
            return cg_stroke_translate (kept->stroke, shift, area);
        }
    }
    remove_locked (link);
    return NULL;
}

static void
keep (kept_t kept)
{
    g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&lock);
    remove_locked (find_locked (kept.source));
    cg_stroke_reference (kept.stroke);
    cg_revision_advance (&kept.revision);
    g_queue_push_head (&lines, g_memdup2 (&kept, sizeof kept));
    n_segments += kept.stroke->segments.len;
    while (n_segments > CG_MAX_KEPT_SEGMENTS || lines.length > CG_MAX_KEPT_LINES)
        remove_locked (lines.tail);
}

static cg_rect_t
grow (cg_rect_t area)
{
    int x = MIN (cg_rect_width (area) / 2, MAX_GROWTH),
        y = MIN (cg_rect_height (area) / 2, MAX_GROWTH);
    return (cg_rect_t){ area.x0 - x, area.y0 - y, area.x1 + x, area.y1 + y };
}

cg_stroke_t *
cg_kept_stroke_get (const cg_stroke_source_t *source, const cg_stroking_t *how,
                    cg_stroke_maker_t *make, cg_error_t *error)
{
    if (source->owner.n < cg_min_deferred_items || how->is_for_cairo || how->pen->dashes.n > 0 ||
        cg_rect_is_empty (how->area))
        return make (source, how, error);

    kept_t kept = { source, recipe_of (source, how), .place = place_of (source, how->pen) };
    bool is_panned;
    cg_stroke_t *reused = reuse (&kept, how->area, &is_panned);
    if (reused)
        return reused;

    /* A larger area could take a longer line past a limit that this drawing is within. */
    cg_stroking_t wider = *how;
    if (is_panned && source->owner.n <= CG_MAX_KEPT_SEGMENTS)
        wider.area = grow (how->area);
    g_autoptr (cg_stroke_t) stroke = kept.stroke = make (source, &wider, error);
    if (!stroke)
        return NULL;
    if (stroke->segments.len <= CG_MAX_KEPT_SEGMENTS)
        keep (kept);
    return cg_stroke_translate (stroke, (cg_vector_t){ 0, 0 }, how->area);
}

cg_revision_t
cg_kept_stroke_revision (const cg_stroke_t *stroke)
{
    g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&lock);
    for (const GList *link = lines.head; link; link = link->next) {
        const kept_t *kept = link->data;
        if (kept->stroke->segments.data == stroke->segments.data)
            return kept->revision;
    }
    return 0;
}

void
cg_kept_stroke_forget (const cg_stroke_source_t *source)
{
    g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&lock);
    remove_locked (find_locked (source));
}
