/* cairo never tells a raster source which part it needs, but it does skip the commands of a
 * recording that lie outside a shape. So each tile is a raster source of its own. */
#include "draw/lazy.h"

#include "cpu/render.h"
#include "draw/image.h"

#define TILE_SIZE 256

/* Shaded tiles that a pattern keeps, 8 MB of them, for the next of many small shapes. */
#define KEPT_TILES 32

typedef struct sheet sheet_t;

typedef struct {
    sheet_t *sheet;
    cg_rect_t area;
    cairo_surface_t *image;
} tile_t;

/* Each copy of a tile's pattern holds a reference. */
struct sheet {
    cg_job_t *job;
    GMutex mutex;
    tile_t *kept[KEPT_TILES];
    int oldest;
    tile_t tiles[];
};

static void
finalize_sheet (void *data)
{
    sheet_t *sheet = data;
    for (int i = 0; i < KEPT_TILES && sheet->kept[i]; i++)
        cairo_surface_destroy (sheet->kept[i]->image);
    cg_job_destroy (sheet->job);
    g_mutex_clear (&sheet->mutex);
}

static void
keep_tile (sheet_t *sheet, tile_t *tile)
{
    if (sheet->kept[sheet->oldest])
        g_clear_pointer (&sheet->kept[sheet->oldest]->image, cairo_surface_destroy);
    sheet->kept[sheet->oldest] = tile;
    sheet->oldest = (sheet->oldest + 1) % KEPT_TILES;
}

static void
shade_tile (tile_t *tile)
{
    const cg_job_t *job = tile->sheet->job;
    cg_rect_t area = tile->area;
    cg_error_t error = { 0 };
    tile->image =
        cg_image_create (CAIRO_FORMAT_ARGB32, cg_rect_width (area), cg_rect_height (area), &error);
    cg_error_clear (&error); /* Without an image, cairo reports that it is out of memory. */
    if (tile->image) {
        cg_cpu_render (job, area, NULL,
                       cg_image_canvas (tile->image, area.x0, area.y0, CG_WRITE_COPY));
        keep_tile (tile->sheet, tile);
    }
}

static cairo_surface_t *
acquire_tile (G_GNUC_UNUSED cairo_pattern_t *pattern, void *data,
              G_GNUC_UNUSED cairo_surface_t *target,
              G_GNUC_UNUSED const cairo_rectangle_int_t *extents)
{
    tile_t *tile = data;
    g_mutex_lock (&tile->sheet->mutex);
    if (!tile->image)
        shade_tile (tile);
    cairo_surface_t *image = cairo_surface_reference (tile->image);
    g_mutex_unlock (&tile->sheet->mutex);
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
    (void) g_atomic_rc_box_acquire (((tile_t *) data)->sheet);
    return CAIRO_STATUS_SUCCESS;
}

static void
finish_tile (G_GNUC_UNUSED cairo_pattern_t *pattern, void *data)
{
    g_atomic_rc_box_release_full (((tile_t *) data)->sheet, finalize_sheet);
}

static void
record_tile (cairo_t *cr, tile_t *tile)
{
    int width = cg_rect_width (tile->area), height = cg_rect_height (tile->area);
    cairo_pattern_t *pattern =
        cairo_pattern_create_raster_source (tile, CAIRO_CONTENT_COLOR_ALPHA, width, height);
    if (cairo_pattern_status (pattern) == CAIRO_STATUS_SUCCESS)
        copy_tile (pattern, tile, NULL);
    cairo_raster_source_pattern_set_acquire (pattern, acquire_tile, release_tile);
    cairo_raster_source_pattern_set_copy (pattern, copy_tile);
    cairo_raster_source_pattern_set_finish (pattern, finish_tile);

    /* With padding and hard rectangles, tiles leave no seams when the pattern is resampled. */
    cairo_matrix_t matrix;
    cairo_matrix_init_translate (&matrix, -tile->area.x0, -tile->area.y0);
    cairo_pattern_set_matrix (pattern, &matrix);
    cairo_pattern_set_extend (pattern, CAIRO_EXTEND_PAD);
    cairo_set_source (cr, pattern);
    cairo_rectangle (cr, tile->area.x0, tile->area.y0, width, height);
    cairo_fill (cr);
    cairo_pattern_destroy (pattern);
}

cairo_surface_t *
cg_lazy_surface_create (cg_job_t *job, cg_rect_t area)
{
    int width = cg_rect_width (area), height = cg_rect_height (area);
    size_t max_tiles = (size_t) (width / TILE_SIZE + 2) * (height / TILE_SIZE + 2);
    sheet_t *sheet = g_atomic_rc_box_alloc0 (sizeof *sheet + max_tiles * sizeof (tile_t));
    sheet->job = cg_job_reference (job);
    g_mutex_init (&sheet->mutex);

    cairo_surface_t *recording = cairo_recording_surface_create (
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, width, height });
    cairo_t *cr = cairo_create (recording);
    cairo_translate (cr, -area.x0, -area.y0);
    cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);

    tile_t *tile = sheet->tiles;
    for (int y = cg_grid_floor (area.y0, job->grid_y, TILE_SIZE); y < area.y1; y += TILE_SIZE)
        for (int x = cg_grid_floor (area.x0, job->grid_x, TILE_SIZE); x < area.x1; x += TILE_SIZE) {
            tile->sheet = sheet;
            tile->area =
                cg_rect_intersect (area, (cg_rect_t){ x, y, x + TILE_SIZE, y + TILE_SIZE });
            record_tile (cr, tile++);
        }
    cairo_destroy (cr);
    g_atomic_rc_box_release_full (sheet, finalize_sheet);
    return recording;
}
