#include "vector/sampling.h"

#include "base/range.h"

/* Items that are near a tile, summed over the tiles. Sampling this many takes several seconds. */
#define MAX_NEAR 8000000

/* Samples keep this many pitches from the last tile's far side, so that they have neighbours. */
#define BORDER 1.5

/* A step that is within this share of the one before or after it lies on a slope. In noise that
 * happens by chance, so there both must be. */
#define LIKENESS 0.35

/* A step stands out of noise if those before and after it are less than this share of it. */
#define QUIET 0.2

/* A jump is located to 1/32 of the pitch. It is a slope if less than this share of it remains. */
#define HALVINGS 4
#define LEAST_JUMP 0.3

#define HALFWAY 128

/* In tolerances, and as a share of the points that are checked: see cg_sampling_agrees. */
#define FAR_OFF 8
#define MAX_FAR_SHARE 0.01

typedef struct {
    cg_sampling_t *sampling;
    const cg_picture_t *picture;
    guint max_tiles;
    cg_array_t stack; /* The items near each square from the root down. */
} finder_t;

/* Adds the tiles in a square of `size` samples, given the items from `first` on in the stack. */
static bool
find_tiles (finder_t *finder, int column, int row, int size, guint first)
{
    cg_sampling_t *sampling = finder->sampling;
    const cg_picture_t *picture = finder->picture;
    double pitch = sampling->pitch, half = (size / 2.0 + BORDER) * pitch;
    cg_vector_t center = { (column + size / 2.0) * pitch, (row + size / 2.0) * pitch };
    if (center.x - half > sampling->area.x1 || center.y - half > sampling->area.y1)
        return true;

    guint end = finder->stack.len;
    for (guint i = first; i < end; i++) {
        guint item = g_array_index (&finder->stack, guint, i);
        if (picture->is_near (picture->closure, item, center, G_SQRT2 * half))
            cg_array_append (&finder->stack, &item, sizeof item);
    }
    guint n = finder->stack.len - end;
    bool fits = !finder->stack.has_failed;
    if (n > 0 && size == CG_SAMPLING_TILE) {
        cg_sampling_tile_t tile = { column, row, .first = sampling->near.len, .n_near = n };
        memset (tile.neighbors, 0xff, sizeof tile.neighbors);
        fits &= sampling->tiles.len < finder->max_tiles && sampling->near.len + n <= MAX_NEAR &&
                cg_array_append (&sampling->tiles, &tile, sizeof tile);
        for (guint i = end; fits && i < end + n; i++)
            fits = cg_array_append (&sampling->near, &g_array_index (&finder->stack, guint, i),
                                    sizeof (guint));
    }
    for (int i = 0; i < 4 && fits && n > 0 && size > CG_SAMPLING_TILE; i++)
        fits =
            find_tiles (finder, column + i % 2 * size / 2, row + i / 2 * size / 2, size / 2, end);
    finder->stack.len = end;
    return fits;
}

static guint
hash_tile (const void *key)
{
    const cg_sampling_tile_t *tile = key;
    return (guint) tile->column + 40503 * (guint) tile->row;
}

static gboolean
is_same_tile (const void *first, const void *second)
{
    const cg_sampling_tile_t *a = first, *b = second;
    return a->column == b->column && a->row == b->row;
}

/* A tile is found after those to its left and above it. */
static void
link_tiles (cg_sampling_t *sampling)
{
    cg_sampling_tile_t *tiles = (cg_sampling_tile_t *) sampling->tiles.data;
    g_autoptr (GHashTable) earlier = g_hash_table_new (hash_tile, is_same_tile);
    for (guint i = 0; i < sampling->tiles.len; i++) {
        for (int step = CG_STEP_RIGHT; step <= CG_STEP_DOWN; step++) {
            cg_sampling_tile_t place = tiles[i];
            *(step == CG_STEP_RIGHT ? &place.column : &place.row) -= CG_SAMPLING_TILE;
            cg_sampling_tile_t *before = g_hash_table_lookup (earlier, &place);
            if (before) {
                before->neighbors[step] = i;
                tiles[i].neighbors[step + CG_STEP_LEFT] = (guint) (before - tiles);
            }
        }
        g_hash_table_add (earlier, &tiles[i]);
    }
}

static bool
sample_near (const cg_sampling_t *sampling, const cg_picture_t *picture, guint index,
             cg_vector_t point, cg_rgba_t *color)
{
    const cg_sampling_tile_t *tile = cg_sampling_tile (sampling, index);
    const cg_rect_t *area = &sampling->area;
    double margin = sampling->pitch / 2;
    return point.x > area->x0 - margin && point.x < area->x1 + margin &&
           point.y > area->y0 - margin && point.y < area->y1 + margin &&
           picture->sample (picture->closure, &g_array_index (&sampling->near, guint, tile->first),
                            tile->n_near, point, color);
}

static cg_rgba_t
color_of (const cg_color_sample_t *sample)
{
    const float *c = sample->channel;
    return (cg_rgba_t){ { c[0], c[1], c[2], c[3] } };
}

static double
difference (cg_rgba_t a, cg_rgba_t b)
{
    return cg_rgba_norm (cg_rgba_subtract (a, b));
}

/* Halves the step from a sample, and keeps to the half that changes more. */
static guint8
locate_jump (const cg_sampling_t *sampling, const cg_picture_t *picture, guint index,
             cg_grid_step_t step, cg_rgba_t before, cg_rgba_t after)
{
    double least = LEAST_JUMP * difference (before, after);
    int place = HALFWAY;
    for (int i = 0, stride = HALFWAY / 2; i < HALVINGS; i++, stride /= 2) {
        cg_rgba_t middle;
        if (!sample_near (sampling, picture, index,
                          cg_sampling_point (sampling, index, step, place / 256.0), &middle))
            break;
        bool is_later = difference (before, middle) < difference (middle, after);
        *(is_later ? &before : &after) = middle;
        place += is_later ? stride : -stride;
        if (difference (before, after) < least)
            return 0;
    }
    return (guint8) place;
}

static void
examine_step (cg_sampling_t *sampling, const cg_picture_t *picture, guint index,
              cg_grid_step_t step)
{
    cg_color_sample_t *samples = sampling->samples;
    guint next = cg_sampling_step (sampling, index, step);
    if (!samples[next].has_color)
        return;
    cg_rgba_t from = color_of (&samples[index]), to = color_of (&samples[next]);
    cg_rgba_t change = cg_rgba_subtract (to, from);
    double size = cg_rgba_norm (change);
    const cg_color_sample_t *beyond[] = {
        &samples[cg_sampling_step (sampling, index, step + CG_STEP_LEFT)],
        &samples[cg_sampling_step (sampling, next, step)],
    };
    int n_alike = 0, n_quiet = 0, n_absent = 0;
    for (int i = 0; i < 2; i++) {
        cg_rgba_t other = i ? cg_rgba_subtract (color_of (beyond[i]), to)
                            : cg_rgba_subtract (from, color_of (beyond[i]));
        n_absent += !beyond[i]->has_color;
        if (!beyond[i]->has_color)
            continue;
        n_alike += difference (other, change) <= LIKENESS * size;
        n_quiet += cg_rgba_norm (other) < QUIET * size;
        sampling->n_bent += i == 0 && difference (other, change) > sampling->tolerance;
    }
    sampling->n_steps++;

    bool is_grain = sampling->is_grainy && n_alike + n_absent < 2 &&
                    (n_quiet < 2 || size <= 2 * sampling->tolerance);
    if (is_grain) {
        samples[index].jumps[step] = HALFWAY;
        sampling->n_grains += size > sampling->tolerance;
    } else if (n_alike == 0 && size > 2 * sampling->tolerance) {
        samples[index].jumps[step] = locate_jump (sampling, picture, index, step, from, to);
    }
}

static bool
lay_tiles (cg_sampling_t *sampling, const cg_picture_t *picture, guint max_samples)
{
    cg_rect_t area = sampling->area;
    double side = MAX (cg_rect_width (area), cg_rect_height (area)) / sampling->pitch;
    double far = MAX (MAX (-area.x0, -area.y0), MAX (area.x1, area.y1)) / sampling->pitch;
    if (!(far < G_MAXINT / 8) || picture->n_items > MAX_NEAR)
        return false;
    int size = CG_SAMPLING_TILE;
    while (size < side + CG_SAMPLING_TILE)
        size *= 2;

    finder_t finder = { sampling, picture, max_samples / CG_SAMPLES_PER_TILE, { 0 } };
    for (guint i = 0; i < picture->n_items; i++)
        cg_array_append (&finder.stack, &i, sizeof i);
    bool fits = find_tiles (&finder, (int) floor (area.x0 / sampling->pitch) - 3,
                            (int) floor (area.y0 / sampling->pitch) - 3, size, 0);
    cg_array_clear (&finder.stack);
    return fits;
}

bool
cg_sampling_take (cg_sampling_t *sampling, const cg_picture_t *picture, guint max_samples)
{
    if (!lay_tiles (sampling, picture, max_samples))
        return false;
    sampling->n_samples = sampling->tiles.len * CG_SAMPLES_PER_TILE;
    sampling->samples = g_try_new0 (cg_color_sample_t, sampling->n_samples + 1);
    if (!sampling->samples)
        return false;
    link_tiles (sampling);

    for (guint i = 0; i < sampling->n_samples; i++) {
        cg_color_sample_t *sample = &sampling->samples[i];
        cg_rgba_t color;
        sample->has_color = sample_near (sampling, picture, i,
                                         cg_sampling_point (sampling, i, CG_STEP_RIGHT, 0), &color);
        for (int channel = 0; sample->has_color && channel < CG_CHANNELS; channel++)
            sample->channel[channel] = (float) color.channel[channel];
    }
    for (guint i = 0; i < sampling->n_samples; i++)
        for (int step = CG_STEP_RIGHT; step <= CG_STEP_DOWN && sampling->samples[i].has_color;
             step++)
            examine_step (sampling, picture, i, step);
    return true;
}

/* How far a colour is from what the cell of four samples from `corner` shows at a place in it. A
 * cell with a jump or a gap may show any colour between theirs. */
static double
measure_miss (const cg_sampling_t *sampling, guint corner, cg_vector_t place, cg_rgba_t color)
{
    const cg_color_sample_t *cell[4];
    int n = 0;
    for (int i = 0; i < 4; i++) {
        guint index = i & 1 ? cg_sampling_step (sampling, corner, CG_STEP_RIGHT) : corner;
        if (i & 2 && index != CG_NO_SAMPLE)
            index = cg_sampling_step (sampling, index, CG_STEP_DOWN);
        if (index != CG_NO_SAMPLE && sampling->samples[index].has_color)
            cell[n++] = &sampling->samples[index];
    }
    if (n == 4 && !cell[0]->jumps[CG_STEP_RIGHT] && !cell[0]->jumps[CG_STEP_DOWN] &&
        !cell[1]->jumps[CG_STEP_DOWN] && !cell[2]->jumps[CG_STEP_RIGHT])
        return difference (
            color,
            cg_rgba_mix (cg_rgba_mix (color_of (cell[0]), color_of (cell[1]), place.x),
                         cg_rgba_mix (color_of (cell[2]), color_of (cell[3]), place.x), place.y));
    double miss = 0;
    for (int channel = 0; channel < CG_CHANNELS; channel++) {
        cg_range_t range = { 1, 0 };
        for (int i = 0; i < n; i++)
            range = cg_range_include (range, cell[i]->channel[channel]);
        miss = fmax (
            miss, fmax (range.low - color.channel[channel], color.channel[channel] - range.high));
    }
    return miss;
}

bool
cg_sampling_agrees (const cg_sampling_t *sampling, const cg_picture_t *picture,
                    const cg_vector_t *points, guint n)
{
    cg_sampling_tile_t *tiles = (cg_sampling_tile_t *) sampling->tiles.data;
    if (sampling->tiles.len == 0)
        return true;
    g_autoptr (GHashTable) all = g_hash_table_new (hash_tile, is_same_tile);
    for (guint i = 0; i < sampling->tiles.len; i++)
        g_hash_table_add (all, &tiles[i]);

    double sum = 0, n_far = 0, n_checked = 0;
    const cg_rect_t area = sampling->area;
    for (const cg_vector_t *point = points; point < points + n; point++) {
        if (!(point->x > area.x0 && point->x < area.x1 && point->y > area.y0 && point->y < area.y1))
            continue;
        cg_vector_t at = { point->x / sampling->pitch - 0.5, point->y / sampling->pitch - 0.5 };
        int column = (int) floor (at.x), row = (int) floor (at.y);
        int x = (column - tiles->column) & (CG_SAMPLING_TILE - 1);
        int y = (row - tiles->row) & (CG_SAMPLING_TILE - 1);
        const cg_sampling_tile_t *tile = g_hash_table_lookup (
            all, &(cg_sampling_tile_t){ .column = column - x, .row = row - y });
        if (!tile)
            continue;
        guint corner = (guint) (tile - tiles) * CG_SAMPLES_PER_TILE + y * CG_SAMPLING_TILE + x;
        cg_rgba_t color;
        if (!sample_near (sampling, picture, corner, *point, &color))
            continue;
        double miss =
            measure_miss (sampling, corner, (cg_vector_t){ at.x - column, at.y - row }, color);
        sum += miss;
        n_far += miss > FAR_OFF * sampling->tolerance;
        n_checked++;
    }
    return sum <= sampling->tolerance * n_checked && n_far <= MAX_FAR_SHARE * n_checked;
}

void
cg_sampling_clear (cg_sampling_t *sampling)
{
    cg_array_clear (&sampling->tiles);
    cg_array_clear (&sampling->near);
    g_free (sampling->samples);
    *sampling = (cg_sampling_t){ 0 };
}
