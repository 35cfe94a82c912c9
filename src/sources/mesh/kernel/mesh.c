/* Meshes on the CPU. Most bins hold no edge of the picture, so they need no areas: their triangles
 * are painted in order, at the pixels' centres. The rest go to the triangles' own kernel. */
#include "sources/mesh/job.h"
#include "sources/triangles/kernel/facet.h"

/* In pixels. Triangles are widened by this, so that rounding leaves no centre between two. */
#define OVERLAP (1.0 / 512)

/* In levels a pixel. With more, a crease would look different from the exact areas beside it. */
#define MAX_SLOPE 16

typedef pixels painted_bin_t[FACET_BIN][FACET_BIN / LANES];

/* Each side as a function that is negative outside it. */
typedef struct {
    edge_floats first, right, down; /* `first` is at the centre of the bin's first pixel. */
} half_planes_t;

INLINE half_planes_t
find_half_planes (const cg_vector_t corners[3])
{
    const cg_vector_t a = corners[0], b = corners[1], c = corners[2];
    const edge_doubles x = { a.x, b.x, c.x, c.x }, y = { a.y, b.y, c.y, c.y };
    const double turn =
        copysign (1, cg_vector_cross (cg_vector_subtract (b, a), cg_vector_subtract (c, a)));
    edge_doubles right = turn * (y - (edge_doubles){ b.y, c.y, a.y, a.y });
    edge_doubles down = turn * ((edge_doubles){ b.x, c.x, a.x, a.x } - x);
    edge_doubles size = (edge_doubles) ((edge_bits) right & INT64_MAX) +
                        (edge_doubles) ((edge_bits) down & INT64_MAX);
    edge_doubles first = right * (0.5 - x) + down * (0.5 - y) + OVERLAP * size;
    return (half_planes_t){ __builtin_convertvector(first, edge_floats),
                            __builtin_convertvector(right, edge_floats),
                            __builtin_convertvector(down, edge_floats) };
}

/* The pixels whose centres lie in the triangle's box. */
INLINE cg_rect_t
find_centers (const cg_vector_t at[3])
{
    const double before = 0.5 - OVERLAP, after = 0.5 + OVERLAP;
    return (cg_rect_t){
        cg_pixel_within (cg_least_of (at[0].x, at[1].x, at[2].x) + before, 0, FACET_BIN),
        cg_pixel_within (at[0].y + before, 0, FACET_BIN),
        cg_pixel_within (cg_greatest_of (at[0].x, at[1].x, at[2].x) + after, 0, FACET_BIN),
        cg_pixel_within (at[2].y + after, 0, FACET_BIN),
    };
}

INLINE pixels
pick_by_sign (ints signs, pixels if_negative, pixels otherwise)
{
#if defined(__AVX2__) && !defined(__AVX512F__)
    return (pixels) _mm256_blendv_ps ((floats) otherwise, (floats) if_negative, (floats) signs);
#else
    return (pixels) pick (signs >> 31, (floats) if_negative, (floats) otherwise);
#endif
}

/* Opaque colours without dither keep half a level clear of both ends of their range. So they need
 * no clamps, and can be stepped as pairs of 8.8 numbers that wrap round outside the triangle. */
INLINE halves
pair_up (floats low, floats high)
{
    return (halves) (((pixels) truncate_to_ints (256 * low) & 0xffff) |
                     (pixels) truncate_to_ints (256 * high) << 16);
}

INLINE void
paint_facet (const facet_t *facet, cg_rect_t box, const cg_dither_t *dither, bool is_plain,
             painted_bin_t bin)
{
    const half_planes_t sides = find_half_planes (facet->corners);
    const float top = (float) box.y0;
    const channels first = facet->first + facet->down * top + (is_plain ? 0.5f : 0);
    const edge_floats starts = sides.first + sides.down * top;
    const float down[] = { facet->down[0], facet->down[1], facet->down[2], facet->down[3] };
    const halves blue_red_step = pair_up (splat (down[CG_BLUE]), splat (down[CG_RED]));
    const halves green_step = pair_up (splat (down[CG_GREEN]), splat (0));

    for (int x = box.x0 & -LANES; x < box.x1; x += LANES) {
        const ints columns = lane_numbers () + x;
        const floats at = to_floats (columns);
        floats a = pick ((columns >= box.x0) & (columns < box.x1), starts[0] + sides.right[0] * at,
                         splat (-INFINITY));
        floats b = starts[1] + sides.right[1] * at, c = starts[2] + sides.right[2] * at;
        colors_t colors = { first[CG_RED] + facet->right[CG_RED] * at,
                            first[CG_GREEN] + facet->right[CG_GREEN] * at,
                            first[CG_BLUE] + facet->right[CG_BLUE] * at,
                            first[CG_ALPHA] + facet->right[CG_ALPHA] * at };
        halves blue_red = pair_up (colors.blue, colors.red);
        halves green_alpha = pair_up (colors.green, splat (255));

        for (int y = box.y0; y < box.y1; y++) {
            pixels values = is_plain
                                ? (pixels) (blue_red >> 8 | (green_alpha & 0xff00))
                                : pack (clamp_colors (colors), rounding_at (dither, x, y), false);
            pixels *to = &bin[y][x / LANES];
            *to = pick_by_sign ((ints) a | (ints) b | (ints) c, *to, values);
            a += sides.down[0];
            b += sides.down[1];
            c += sides.down[2];
            blue_red += blue_red_step;
            green_alpha += green_step;
            colors = add_weighted (colors, splat (1), down);
        }
    }
}

INLINE bool
is_steep (const facet_t *facet)
{
    __auto_type steep =
        facet->right * facet->right + facet->down * facet->down > MAX_SLOPE * MAX_SLOPE;
    return steep[0] | steep[1] | steep[2] | steep[3];
}

/* Returns false if the bin at (x, y) needs exact areas after all. */
INLINE bool
paint_bin (const cg_mesh_job_t *job, int x, int y, cg_dither_t dither, bool is_plain,
           painted_bin_t bin)
{
    const cg_triangles_job_t *triangles = &job->triangles;
    guint n;
    const guint *items = cg_bins_at (&triangles->bins, x, y, &n);
    for (guint i = 0; i < n; i++)
        if (g_array_index (&job->cut.edge_flags, bool, items[i]))
            return false;
    if (n == 0)
        return false;

    dither.x -= x;
    dither.y -= y;
    memset (bin, 0, sizeof (painted_bin_t));
    for (guint i = 0; i < n; i++) {
        facet_t facet;
        init_facet (&facet, triangles->vertices, &triangles->faces[items[i]], x, y, false);
        cg_rect_t box = find_centers (facet.corners);
        if (cg_rect_is_empty (box))
            continue;
        if (is_steep (&facet))
            return false;
        paint_facet (&facet, box, &dither, is_plain, bin);
    }
    return true;
}

INLINE void
write_bin (painted_bin_t bin, int left, int top, cg_rect_t part, const cg_canvas_t *canvas)
{
    /* Opaque pixels need not read what they cover. */
    pixels common = bin[0][0];
    for (int y = 0; y < FACET_BIN; y++)
        for (int i = 0; i < FACET_BIN / LANES; i++)
            common &= bin[y][i];
    const cg_write_t write = any ((ints) (common >> 24) != 0xff) ? canvas->write : CG_WRITE_COPY;

    for (int y = part.y0; y < part.y1; y++)
        for (int x = cg_grid_floor (part.x0, left, LANES); x < part.x1; x += LANES) {
            int first = MAX (x, part.x0), end = MIN (x + LANES, part.x1);
            write_lanes (cg_canvas_at (canvas, first, y), bin[y - top][(x - left) / LANES],
                         first - x, end - first, write);
        }
}

void
CG_THIS_BUILD_OF (cg_mesh_shade) (const cg_job_t *job, cg_rect_t window, const cg_canvas_t *canvas)
{
    const cg_mesh_job_t *self = (const cg_mesh_job_t *) job;
    if (self->triangles.ramp || canvas->format != CG_PIXEL_ARGB32 || !job->antialias) {
        CG_THIS_BUILD_OF (cg_triangles_shade) (job, window, canvas);
        return;
    }
    const bool is_plain = self->triangles.is_solid && !canvas->dither.is_on;
    const int top = cg_grid_floor (window.y0, job->grid_y, FACET_BIN);
    for (int left = cg_grid_floor (window.x0, job->grid_x, FACET_BIN); left < window.x1;
         left += FACET_BIN) {
        const cg_rect_t part = { MAX (window.x0, left), window.y0,
                                 MIN (window.x1, left + FACET_BIN), window.y1 };
        for (int y = part.y0; y < part.y1; y++) {
            __builtin_prefetch (cg_canvas_at (canvas, part.x0, y), 1, 2);
            __builtin_prefetch (cg_canvas_at (canvas, part.x0 + cg_rect_width (part) / 2, y), 1, 2);
            __builtin_prefetch (cg_canvas_at (canvas, part.x1 - 1, y), 1, 2);
        }
        painted_bin_t bin;
        if (is_plain ? paint_bin (self, left, top, canvas->dither, true, bin)
                     : paint_bin (self, left, top, canvas->dither, false, bin))
            write_bin (bin, left, top, part, canvas);
        else
            CG_THIS_BUILD_OF (cg_triangles_shade) (job, part, canvas);
    }
}
