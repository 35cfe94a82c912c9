/* cairo never tells a raster source which part it needs, but it does skip the commands of a
 * recording that lie outside a shape. So each tile is a raster source of its own. */
#include "draw/lazy.h"

#include "draw/backend.h"

/* In pixels. Tiles grow where there would be more of them than is quick to record. */
#define MIN_TILE_SIZE 256
#define MAX_TILE_SIZE 1024
#define MAX_TILES 1024

/* Tiles past this many bytes are shaded at each use. An 8K frame fits twice. */
#define MAX_KEPT_BYTES ((size_t) 256 << 20)

/* SVG turns the whole recording into an image, of 300/72 pixels a unit. With units of this many
 * pixels it is about as fine as the tiles. Larger units keep it within MAX_UNITS a side. */
#define MIN_UNIT 4
#define MAX_UNITS 1024

typedef struct tiling tiling_t;

typedef struct {
    tiling_t *tiling;
    cg_rect_t area;
    cairo_surface_t *image;
} tile_t;

/* Each copy of a tile's pattern holds a reference. */
struct tiling {
    cg_job_t *job;
    cairo_format_t format;
    GMutex mutex;
    size_t kept_bytes;
    int n_tiles;
    tile_t tiles[];
};

static void
finalize_tiling (void *data)
{
    tiling_t *tiling = data;
    for (int i = 0; i < tiling->n_tiles; i++)
        cairo_surface_destroy (tiling->tiles[i].image);
    cg_job_destroy (tiling->job);
    g_mutex_clear (&tiling->mutex);
}

/* Returns NULL on failure, which cairo reports as a lack of memory. */
static cairo_surface_t *
shade_tile (const tile_t *tile)
{
    const tiling_t *tiling = tile->tiling;
    bool has_glsl = tiling->job->shading != NULL;
    cg_choice_t choice = { .uses_gpu = has_glsl,
                           .is_forced = has_glsl,
                           .needs_ordinary_memory = true };
    cg_report_t report = { 0 };
    cairo_surface_t *image =
        cg_shade_image (tiling->job, tile->area, NULL, tiling->format, &choice, &report);
    cg_error_clear (&report.error);
    return image;
}

static cairo_surface_t *
acquire_tile (G_GNUC_UNUSED cairo_pattern_t *pattern, void *data,
              G_GNUC_UNUSED cairo_surface_t *target,
              G_GNUC_UNUSED const cairo_rectangle_int_t *extents)
{
    tile_t *tile = data;
    tiling_t *tiling = tile->tiling;
    g_mutex_lock (&tiling->mutex);
    cairo_surface_t *image =
        tile->image ? cairo_surface_reference (tile->image) : shade_tile (tile);
    if (image && !tile->image && tiling->kept_bytes < MAX_KEPT_BYTES) {
        tile->image = cairo_surface_reference (image);
        tiling->kept_bytes +=
            (size_t) cairo_image_surface_get_stride (image) * cg_rect_height (tile->area);
    }
    g_mutex_unlock (&tiling->mutex);
    return image;
}

static void
release_tile (G_GNUC_UNUSED cairo_pattern_t *pattern, G_GNUC_UNUSED void *data,
              cairo_surface_t *image)
{
    cairo_surface_destroy (image);
}

static cairo_status_t
copy_tile (G_GNUC_UNUSED cairo_pattern_t *pattern, void *data,
           G_GNUC_UNUSED const cairo_pattern_t *other)
{
    (void) g_atomic_rc_box_acquire (((tile_t *) data)->tiling);
    return CAIRO_STATUS_SUCCESS;
}

static void
finish_tile (G_GNUC_UNUSED cairo_pattern_t *pattern, void *data)
{
    g_atomic_rc_box_release_full (((tile_t *) data)->tiling, finalize_tiling);
}

static void
record_tile (cairo_t *cr, tile_t *tile)
{
    int width = cg_rect_width (tile->area), height = cg_rect_height (tile->area);
    bool is_opaque = tile->tiling->format == CAIRO_FORMAT_RGB24;
    cairo_pattern_t *pattern = cairo_pattern_create_raster_source (
        tile, is_opaque ? CAIRO_CONTENT_COLOR : CAIRO_CONTENT_COLOR_ALPHA, width, height);
    if (cairo_pattern_status (pattern) == CAIRO_STATUS_SUCCESS)
        copy_tile (pattern, tile, NULL);
    cairo_raster_source_pattern_set_acquire (pattern, acquire_tile, release_tile);
    cairo_raster_source_pattern_set_copy (pattern, copy_tile);
    cairo_raster_source_pattern_set_finish (pattern, finish_tile);

    /* With padding and hard rectangles, tiles leave no seams when cairo resamples them. */
    cairo_matrix_t matrix;
    cairo_matrix_init_translate (&matrix, -tile->area.x0, -tile->area.y0);
    cairo_pattern_set_matrix (pattern, &matrix);
    cairo_pattern_set_extend (pattern, CAIRO_EXTEND_PAD);
    cairo_set_source (cr, pattern);
    cairo_rectangle (cr, tile->area.x0, tile->area.y0, width, height);
    cairo_fill (cr);
    cairo_pattern_destroy (pattern);
}

/* cairo 1.16 aborts when it writes a raster source to SVG, unless that lies within the box of an
 * earlier command that SVG cannot hold. A reflected image is one. This one is clear, and fills only
 * two corners, so that it costs other targets nothing. */
static void
force_svg_fallback (cairo_t *cr, cg_rect_t area)
{
    cairo_surface_t *pixel = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
    cairo_surface_mark_dirty (pixel); /* Or cairo knows that it is clear, and skips the fill. */
    cairo_set_source_surface (cr, pixel, 0, 0);
    cairo_surface_destroy (pixel);
    cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REFLECT);
    cairo_rectangle (cr, area.x0, area.y0, 1, 1);
    cairo_rectangle (cr, area.x1 - 1, area.y1 - 1, 1, 1);
    cairo_fill (cr);
}

static tiling_t *
create_tiling (cg_job_t *job, cairo_format_t format, size_t room)
{
    tiling_t *tiling = g_atomic_rc_box_alloc0 (sizeof *tiling + room * sizeof (tile_t));
    tiling->job = job ? cg_job_reference (job) : NULL;
    tiling->format = format;
    g_mutex_init (&tiling->mutex);
    return tiling;
}

static tiling_t *
cut_into_tiles (cg_job_t *job, cg_rect_t area, cairo_format_t format)
{
    int size = MIN_TILE_SIZE;
    while (size < MAX_TILE_SIZE && cg_rect_area (area) > (size_t) MAX_TILES * size * size)
        size *= 2;
    size_t room = (size_t) (cg_rect_width (area) / size + 2) * (cg_rect_height (area) / size + 2);
    tiling_t *tiling = create_tiling (job, format, room);

    /* Viewers of PDF soften every edge, so an opaque tile reaches a pixel under the next. */
    int span = size + (format == CAIRO_FORMAT_RGB24);

    /* Small shapes tend to lie round the source's origin, so that is in the middle of a tile. */
    int left = cg_grid_floor (area.x0, job->grid_x + size / 2, size);
    int top = cg_grid_floor (area.y0, job->grid_y + size / 2, size);
    for (int y = top; y < area.y1; y += size)
        for (int x = left; x < area.x1; x += size) {
            tile_t *tile = &tiling->tiles[tiling->n_tiles++];
            tile->tiling = tiling;
            tile->area = cg_rect_intersect (area, (cg_rect_t){ x, y, x + span, y + span });
        }
    return tiling;
}

/* Takes over `tiling`. */
static cairo_pattern_t *
record_tiling (tiling_t *tiling, cg_rect_t area)
{
    int width = cg_rect_width (area), height = cg_rect_height (area), unit = MIN_UNIT;
    while (MAX (width, height) > unit * MAX_UNITS)
        unit *= 2;
    cairo_matrix_t to_units;
    cairo_matrix_init_scale (&to_units, 1.0 / unit, 1.0 / unit);
    cairo_matrix_translate (&to_units, -area.x0, -area.y0);

    int columns = width / unit + 1, rows = height / unit + 1;
    cairo_surface_t *recording = cairo_recording_surface_create (
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, columns, rows });
    cairo_t *cr = cairo_create (recording);
    cairo_set_matrix (cr, &to_units);
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
    force_svg_fallback (cr, area);
    for (int i = 0; i < tiling->n_tiles; i++)
        record_tile (cr, &tiling->tiles[i]);
    g_atomic_rc_box_release_full (tiling, finalize_tiling);
    cairo_destroy (cr);

    cairo_pattern_t *pattern = cairo_pattern_create_for_surface (recording);
    cairo_surface_destroy (recording);
    cairo_pattern_set_matrix (pattern, &to_units);
    return pattern;
}

cairo_pattern_t *
cg_lazy_pattern_create (cg_job_t *job, cg_rect_t area, cairo_format_t format)
{
    return record_tiling (cut_into_tiles (job, area, format), area);
}

cairo_pattern_t *
cg_lazy_pattern_share (cairo_surface_t *image, cg_rect_t area)
{
    tiling_t *tiling = create_tiling (NULL, cairo_image_surface_get_format (image), 1);
    tiling->tiles[tiling->n_tiles++] = (tile_t){ tiling, area, cairo_surface_reference (image) };
    return record_tiling (tiling, area);
}
