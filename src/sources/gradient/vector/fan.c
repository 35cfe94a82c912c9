/* A sweep as a fan of wedges: patches of a mesh, or opaque shapes that each overlap the next. */
#include "base/matrix.h"
#include "base/range.h"
#include "sources/gradient/sweep-field.h"
#include "sources/gradient/vector/sector.h"
#include "vector/alpha.h"
#include "vector/mesh.h"

#define TURN (2 * G_PI)

/* Viewers cut a patch into triangles, which stray by about this share of its change in colour if
 * it reaches the centre, and by less in a ring. */
#define PATCH_ERROR 0.21
#define MIN_PATCH_DEPTH (1 / (CG_MAX_PATCH_CHANGE * PATCH_ERROR))

/* The widest wedges whose arc can be drawn as a chord: one whose colour changes, and a flat one. */
#define MAX_SHADED_ANGLE (TURN / 48)
#define MAX_FLAT_ANGLE (TURN / 8)

/* The eye sees flat bands even within the tolerance. So flat wedges are at most SMOOTH_ANGLE wide,
 * unless neighbours would then differ by less than SMOOTH_SHARE of the tolerance. */
#define SMOOTH_ANGLE (TURN / 256)
#define SMOOTH_SHARE 0.5

/* In SVG a wedge with a gradient takes the bytes of this many flat ones. */
#define GRADIENT_COST 4

/* Each wedge extends under the next by this angle, which hides the seam between them except within
 * a few pixels of the centre. */
#define OVERLAP (TURN / 18)

/* In units. From this radius on, corners can be rounded to whole numbers, which are shorter. */
#define LONG_RADIUS 900

/* cairo's time for a patch follows its whole size, however little of it shows. So a mesh that may
 * be enlarged is cut into rings, each this many times as wide as the next, down to one unit. */
#define RING_RATIO 4

typedef struct {
    const cg_viewport_t *viewport;
    cairo_matrix_t to_viewport; /* From a plane where t = scale * atan2 (y, x). */
    double scale;
    cg_range_t t, radius;
    double long_radius;
    double focus_radius; /* Or 0. Ghostscript is less exact in patches far larger than the page. */
    bool is_remote;      /* Wedges stop short of the centre. */
} fan_t;

static cg_vector_t
point_at (const fan_t *fan, double t, double radius)
{
    double angle = t / fan->scale;
    return cg_point_transform (&fan->to_viewport,
                               (cg_vector_t){ radius * cos (angle), radius * sin (angle) });
}

static double
angle_of (const fan_t *fan, const cg_piece_t *piece)
{
    return (piece->to - piece->from) / fan->scale;
}

static void
add_patches (cairo_pattern_t *mesh, const fan_t *fan, cg_piece_t part, cg_range_t radius)
{
    part.to += CG_MESH_OVERLAP / radius.high * fan->scale;
    double near = radius.high;
    while (near > radius.low) {
        double far = near;
        if (fan->viewport->may_be_enlarged)
            near = far < 1 ? 0 : far / RING_RATIO;
        else
            near = far > 2 * fan->focus_radius ? fan->focus_radius : 0;
        near = fmax (near, radius.low);

        /* cairo draws a patch hundreds of times faster if its first edge is radial. */
        cg_mesh_add (mesh, (cg_corner_t[]){ { point_at (fan, part.from, near), part.first },
                                            { point_at (fan, part.from, far), part.first },
                                            { point_at (fan, part.to, far), part.last },
                                            { point_at (fan, part.to, near), part.last } });
    }
}

static cairo_pattern_t *
create_mesh (const fan_t *fan, const cg_pieces_t *pieces)
{
    cairo_pattern_t *mesh = cairo_pattern_create_mesh ();
    double depth = fmax (1 - fan->radius.low / fan->radius.high, MIN_PATCH_DEPTH);
    for (guint i = 0; i < pieces->len; i++) {
        const cg_piece_t *piece = cg_piece_at (pieces, i);
        double change = cg_piece_change_with_alpha (piece);
        int n = MAX (
            cg_count_parts (change * depth * PATCH_ERROR, fan->viewport->tolerance),
            cg_count_parts (angle_of (fan, piece), change > 0 ? MAX_SHADED_ANGLE : MAX_FLAT_ANGLE));
        double near = fan->radius.low, far = fan->radius.high / cos (angle_of (fan, piece) / n / 2);

        for (int j = 0; j < n; j++)
            add_patches (mesh, fan, cg_piece_part (piece, j, n), (cg_range_t){ near, far });
    }
    return cg_mesh_finish (mesh);
}

static void
add_point (cairo_t *cr, cg_vector_t point, bool is_rounded)
{
    cairo_line_to (cr, is_rounded ? round (point.x) : point.x,
                   is_rounded ? round (point.y) : point.y);
}

/* Only edges on which colour may jump need their exact place. */
static void
trace_wedge (const fan_t *fan, cairo_t *cr, cg_range_t t, bool starts_exactly)
{
    double angle = (t.high - t.low) / fan->scale;
    int n = cg_count_parts (angle, TURN / 4);
    double far = fan->is_remote ? fan->radius.high / cos (angle / n / 2) : fan->long_radius;

    cairo_new_sub_path (cr);
    add_point (cr, point_at (fan, t.low, fan->is_remote ? fan->radius.low : 0), false);
    for (int i = 0; i <= n; i++) {
        bool is_exact =
            fan->is_remote || (i == 0 && starts_exactly) || (i == n && t.high >= fan->t.high);
        add_point (cr, point_at (fan, t.low + (t.high - t.low) * i / n, far), !is_exact);
    }
    for (int i = n; fan->is_remote && i > 0; i--)
        add_point (cr, point_at (fan, t.low + (t.high - t.low) * i / n, fan->radius.low), false);
}

static void
trace_band (const void *fan, cairo_t *cr, cg_range_t t)
{
    fan_t ending_exactly = *(const fan_t *) fan;
    ending_exactly.t.high = t.high;
    trace_wedge (&ending_exactly, cr, t, true);
}

/* The gradient is exact on the ring's middle circle. */
static void
fill_with_gradient (const fan_t *fan, cairo_t *cr, cg_piece_t part)
{
    double radius = (fan->radius.low + fan->radius.high) / 2;
    double from = part.from / fan->scale, to = part.to / fan->scale;
    cairo_pattern_t *gradient = cairo_pattern_create_linear (
        radius * cos (from), radius * sin (from), radius * cos (to), radius * sin (to));
    part.first.alpha = part.last.alpha = 1;
    cg_add_stop (gradient, 0, part.first);
    cg_add_stop (gradient, 1, part.last);
    cairo_save (cr);
    cairo_transform (cr, &fan->to_viewport);
    cg_fill_with (cr, gradient);
    cairo_restore (cr);
}

static void
paint_piece (const fan_t *fan, cairo_t *cr, const cg_piece_t *piece)
{
    double change = cg_piece_change (piece), tolerance = fan->viewport->tolerance;
    double angle = angle_of (fan, piece);
    double smooth_angle = SMOOTH_ANGLE * (fan->viewport->allows_bands ? 2 : 1);
    int n_flat =
        CLAMP (cg_count_parts (angle, smooth_angle), cg_count_parts (change, 2 * tolerance),
               cg_count_parts (change, SMOOTH_SHARE * tolerance));
    double spread = (fan->radius.high - fan->radius.low) / (fan->radius.high + fan->radius.low);
    int n_shaded = MAX (cg_count_parts (change * spread, 2 * tolerance),
                        cg_count_parts (angle, MAX_SHADED_ANGLE));
    bool is_shaded = fan->radius.low > 0 && GRADIENT_COST * n_shaded < n_flat;

    double overlap = fan->is_remote ? (fan->t.high - fan->t.low) / 16 : OVERLAP * fan->scale;
    for (int i = 0, n = is_shaded ? n_shaded : n_flat; i < n; i++) {
        cg_piece_t part = cg_piece_part (piece, i, n);
        /* The first wedge also reaches back, under the last. Only the last reaches the end, or all
         * of them would bleed over it. */
        double from = part.from == fan->t.low ? part.from - overlap : part.from;
        trace_wedge (fan, cr,
                     (cg_range_t){ from, MIN (part.to + overlap, (part.to + fan->t.high) / 2) },
                     i == 0);
        if (is_shaded) {
            fill_with_gradient (fan, cr, part);
        } else {
            cg_set_opaque (cr, cg_piece_color (&part, (part.from + part.to) / 2));
            cairo_fill (cr);
        }
    }
}

static cairo_pattern_t *
record_wedges (const fan_t *fan, const cg_pieces_t *pieces)
{
    cairo_t *cr = cg_viewport_record (fan->viewport);
    cg_set_opaque (cr, cg_pieces_mean (pieces));
    cg_fill_recording (cr);
    for (guint i = 0; i < pieces->len; i++)
        if (!cg_piece_is_clear (cg_piece_at (pieces, i)))
            paint_piece (fan, cr, cg_piece_at (pieces, i));
    return cg_apply_alpha (fan->viewport, cg_viewport_finish (fan->viewport, cr), pieces,
                           &(cg_tracer_t){ trace_band, fan, CAIRO_FILL_RULE_WINDING });
}

/* The plane's unit is the longest that any of the viewport's is. */
static bool
place_fan (fan_t *fan, const cg_sweep_t *sweep, const cg_profile_t *profile)
{
    const cg_view_t *view = fan->viewport->view;
    double least, greatest;
    cg_matrix_stretch (&view->to_source, &least, &greatest);
    fan->to_viewport = view->to_pixels;
    cairo_matrix_translate (&fan->to_viewport, sweep->cx, sweep->cy);
    cairo_matrix_rotate (&fan->to_viewport, sweep->angle);
    cairo_matrix_scale (&fan->to_viewport, greatest, greatest * sweep->direction);
    cairo_matrix_t to_plane = fan->to_viewport;
    if (cairo_matrix_invert (&to_plane))
        return false;

    cg_sector_t sector = cg_sector_of_viewport (fan->viewport, &to_plane);
    fan->scale = profile->turn / TURN;
    fan->t = sector.is_whole ? (cg_range_t){ profile->seam, profile->seam + profile->turn }
                             : cg_range_scale (sector.angle, fan->scale);
    fan->radius = sector.radius;
    if (!cg_rect_is_empty (fan->viewport->focus))
        fan->focus_radius =
            cg_sector_of_viewport (&(cg_viewport_t){ .area = fan->viewport->focus }, &to_plane)
                .radius.high;
    fan->long_radius = fmax (1.5 * sector.radius.high, LONG_RADIUS);
    fan->is_remote = !sector.is_whole && sector.radius.low > LONG_RADIUS;
    double extent = fan->is_remote ? sector.radius.high - sector.radius.low : fan->long_radius;
    return extent * greatest / least <= CG_VIEWPORT_MAX_DISTANCE;
}

cairo_pattern_t *
cg_sweep_to_vectors (const cgrad_source_t *source, cg_viewport_t *viewport)
{
    const cg_sweep_t *sweep = (const cg_sweep_t *) source;
    cg_profile_t profile = cg_sweep_profile (sweep);
    fan_t fan = { .viewport = viewport };
    bool is_placed = place_fan (&fan, sweep, &profile);
    cg_piece_merger_t merger = cg_piece_merger_start (viewport->tolerance, CG_MAX_PIECE_COST);
    if (is_placed && fan.radius.low < fan.radius.high)
        cg_profile_walk (&profile, 0, fan.t.low, fan.t.high, cg_piece_merger_add, &merger);
    g_autoptr (GArray) pieces = cg_piece_merger_finish (&merger);
    cg_ramp_table_destroy (profile.table);

    if (!is_placed || !pieces)
        return cg_viewport_refuse (viewport,
                                   is_placed ? CG_OBSTACLE_REPEATS : CG_OBSTACLE_DISTANCE);
    if (viewport->medium == CG_MEDIUM_PS && !cg_pieces_are_solid (pieces))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_ALPHA);
    return viewport->medium == CG_MEDIUM_ANY && pieces->len > 0 ? record_wedges (&fan, pieces)
                                                                : create_mesh (&fan, pieces);
}
