/* A grid in a document: one image that lies along its cells, with no more pixels than it needs. */
#include "cpu/render.h"
#include "sources/grid/job.h"
#include "vector/viewport.h"

/* Viewers and cairo take images of this size in their stride. */
#define MAX_IMAGE_SIDE 16384
#define MAX_IMAGE_PIXELS (1 << 25)

/* A viewer's interpolation is tried at this many points, and may stray at this many of them. */
#define PROBES 2048
#define MAX_STRAYS (PROBES / 50)

/* Poppler misplaces an enlarged image by half of its pixel. That may cost this many tolerances. */
#define SHIFT_TOLERANCES 3

/* Each image that is tried is about this much finer than the last. */
#define REFINEMENT 1.4

/* Pixels beyond the area, for viewers to interpolate from. */
#define IMAGE_MARGIN 1

typedef struct {
    const cg_grid_t *grid;
    cg_range_t seen[2]; /* In cells. */
    double sizes[2];    /* Of a cell, in the viewport's units. */
} portion_t;

static bool
find_portion (portion_t *portion, const cg_viewport_t *viewport)
{
    const cg_grid_t *grid = portion->grid;
    const double counts[] = { grid->lattice.columns, grid->lattice.rows };
    const double steps[] = { grid->width / counts[0], grid->height / counts[1] };
    for (int i = 0; i < 2; i++) {
        cg_range_t range = { INFINITY, -INFINITY };
        for (int corner = 0; corner < 4; corner++) {
            cg_vector_t at = cg_point_transform (&viewport->view->to_source,
                                                 cg_viewport_corner (viewport, corner));
            range = cg_range_include (range, (i ? at.y - grid->y : at.x - grid->x) / steps[i]);
        }
        portion->seen[i] = cg_range_intersect (range, (cg_range_t){ 0, counts[i] });
        portion->sizes[i] = cg_vector_length (cg_vector_transform (
            &viewport->view->to_pixels, (cg_vector_t){ i ? 0 : steps[0], i ? steps[1] : 0 }));
        if (!(portion->seen[i].low < portion->seen[i].high && portion->sizes[i] > 0))
            return false;
    }
    return true;
}

/* Pixels for each cell, along both axes, at the viewport's resolution or as near to it as is sane.
 */
static cg_vector_t
find_finest (const portion_t *portion, double resolution)
{
    double factors[2], n_pixels = 1;
    for (int i = 0; i < 2; i++) {
        double n_cells = portion->seen[i].high - portion->seen[i].low;
        factors[i] = fmin (portion->sizes[i] * resolution, MAX_IMAGE_SIDE / n_cells);
        n_pixels *= factors[i] * n_cells;
    }
    for (int i = 0; i < 2; i++) {
        double n_cells = i ? portion->grid->lattice.rows : portion->grid->lattice.columns;
        factors[i] *= fmin (sqrt (MAX_IMAGE_PIXELS / n_pixels), 1);
        factors[i] = factors[i] < 1 ? ceil (factors[i] * n_cells) / n_cells : round (factors[i]);
    }
    return (cg_vector_t){ factors[0], factors[1] };
}

static cg_vector_t
limit_factors (double factor, cg_vector_t finest)
{
    return (cg_vector_t){ fmin (factor, finest.x), fmin (factor, finest.y) };
}

/* The view of an image with so many pixels for each cell. Its area starts at (0, 0). */
static cg_view_t
view_of (const portion_t *portion, cg_vector_t factors)
{
    const cg_grid_t *grid = portion->grid;
    double starts[2], lengths[2];
    for (int i = 0; i < 2; i++) {
        double factor = i ? factors.y : factors.x;
        double whole = round (factor * (i ? grid->lattice.rows : grid->lattice.columns));
        starts[i] = fmax (floor (portion->seen[i].low * factor) - IMAGE_MARGIN, 0);
        lengths[i] = fmin (ceil (portion->seen[i].high * factor) + IMAGE_MARGIN, whole) - starts[i];
    }
    double across = grid->width / grid->lattice.columns / factors.x;
    double down = grid->height / grid->lattice.rows / factors.y;
    return (cg_view_t){
        .to_source = { across, 0, 0, down, grid->x + starts[0] * across,
                       grid->y + starts[1] * down },
        .to_pixels = { 1 / across, 0, 0, 1 / down, -grid->x / across - starts[0],
                       -grid->y / down - starts[1] },
        .area = { 0, 0, (int) lengths[0], (int) lengths[1] },
        .antialias = true,
    };
}

/* Whether interpolating the colours of such an image is as good as interpolating the cells. */
static bool
is_fine_enough (const portion_t *portion, cg_vector_t factors, double tolerance)
{
    const cgrad_source_t *source = &portion->grid->lattice.owner.source;
    const cg_view_t view = view_of (portion, factors);
    int n_strays = 0;
    for (int i = 0; i < PROBES && n_strays <= MAX_STRAYS; i++) {
        /* The dither's sequence spreads them evenly, and out of step with the cells. */
        double x = fmod (i * (CG_DITHER_X / 65536.0), 1) * (view.area.x1 - 1);
        double y = fmod (i * (CG_DITHER_Y / 65536.0), 1) * (view.area.y1 - 1);
        cg_rgba_t exact = cg_grid_reference (source, &view, x + 0.5, y + 0.5), error = exact;
        for (int corner = 0; corner < 4; corner++) {
            double column = floor (x) + (corner & 1), row = floor (y) + (corner >> 1);
            error = cg_rgba_add_scaled (error, (fabs (x - column) - 1) * (1 - fabs (y - row)),
                                        cg_grid_reference (source, &view, column + 0.5, row + 0.5));
        }
        cg_rgba_t shift = cg_rgba_subtract (cg_grid_reference (source, &view, x + 1, y + 1), exact);
        n_strays +=
            cg_rgba_norm (error) > tolerance || cg_rgba_norm (shift) > SHIFT_TOLERANCES * tolerance;
    }
    return n_strays <= MAX_STRAYS;
}

static cg_vector_t
choose_factors (const portion_t *portion, const cg_viewport_t *viewport)
{
    const cg_lattice_t *lattice = &portion->grid->lattice;
    const cg_points_t *owner = &lattice->owner;
    cg_vector_t finest = find_finest (portion, viewport->resolution);

    /* PDF and PostScript can ask for sharp pixels. In SVG, viewers blur them. */
    if (lattice->interpolation == CGRAD_INTERPOLATION_NEAREST)
        return viewport->medium == CG_MEDIUM_ANY ? finest : limit_factors (1, finest);
    bool has_edges = owner->values && (owner->ramp->has_edges || owner->has_nan_values);
    if (has_edges || fmin (finest.x, finest.y) < 1)
        return finest;

    double factor = 1;
    while (factor < fmax (finest.x, finest.y) &&
           !is_fine_enough (portion, limit_factors (factor, finest), viewport->tolerance))
        factor = ceil (factor * REFINEMENT);
    return limit_factors (factor, finest);
}

static bool
is_opaque (cairo_surface_t *image)
{
    const uint32_t *pixels = (const void *) cairo_image_surface_get_data (image);
    size_t n =
        (size_t) cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image);
    uint32_t common = ~0u;
    for (size_t i = 0; i < n; i++)
        common &= pixels[i];
    return common >> 24 == 0xff;
}

static cairo_surface_t *
render (const cgrad_source_t *source, const cg_view_t *view)
{
    cg_error_t error = { 0 };
    cg_job_t *job = cg_grid_job_create (source, view, &error);
    cg_error_clear (&error);
    if (!job)
        return NULL;

    /* Dither would be enlarged with the image, and would not compress. */
    job->dither = false;
    cairo_surface_t *image =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view->area.x1, view->area.y1);
    if (cairo_surface_status (image)) {
        g_clear_pointer (&image, cairo_surface_destroy);
    } else {
        cg_cpu_render (job, view->area, NULL, cg_image_canvas (image, 0, 0, CG_WRITE_COPY));
        cairo_surface_mark_dirty (image);
    }
    cg_job_destroy (job);
    return image;
}

/* PDF and PostScript give an image a sharp outline. cairo's filter needs padding and a clip. */
static cairo_pattern_t *
place_image (const cg_viewport_t *viewport, const cg_view_t *view, cairo_surface_t *image,
             cairo_filter_t filter)
{
    cairo_matrix_t to_viewport;
    cairo_matrix_multiply (&to_viewport, &view->to_source, &viewport->view->to_pixels);
    cairo_t *cr = cg_viewport_record (viewport);
    cairo_transform (cr, &to_viewport);
    cairo_rectangle (cr, 0, 0, view->area.x1, view->area.y1);
    cairo_clip (cr);
    cairo_set_source_surface (cr, image, 0, 0);
    if (viewport->medium == CG_MEDIUM_ANY)
        cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter (cairo_get_source (cr), filter);
    cairo_paint (cr);
    return cg_viewport_finish (viewport, cr);
}

cairo_pattern_t *
cg_grid_to_image (const cgrad_source_t *source, cg_viewport_t *viewport)
{
    portion_t portion = { .grid = (const cg_grid_t *) source };
    const cg_lattice_t *lattice = &portion.grid->lattice;

    /* The attempt with pixels will report the cause. */
    if (!lattice->owner.values && !lattice->owner.colors)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_DETAIL);
    if (lattice->owner.n == 0 || !find_portion (&portion, viewport))
        return cairo_pattern_create_rgba (0, 0, 0, 0);
    if (fmax (portion.sizes[0], portion.sizes[1]) > CG_VIEWPORT_MAX_DISTANCE)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_DISTANCE);

    cg_view_t view = view_of (&portion, choose_factors (&portion, viewport));
    cairo_surface_t *image = render (source, &view);
    if (!image)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_MEMORY);
    cairo_pattern_t *pattern =
        viewport->medium == CG_MEDIUM_PS && !is_opaque (image)
            ? cg_viewport_refuse (viewport, CG_OBSTACLE_ALPHA)
            : place_image (viewport, &view, image,
                           lattice->interpolation == CGRAD_INTERPOLATION_NEAREST
                               ? CAIRO_FILTER_NEAREST
                               : CAIRO_FILTER_GOOD);
    cairo_surface_destroy (image);
    return pattern;
}
