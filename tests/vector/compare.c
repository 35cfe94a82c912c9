#include "compare.h"

/* A change of this many levels within two pixels is an edge, which each viewer smooths its way. */
#define HARD_EDGE 48

#define FAR_OFF 24

/* The colour over white, then the shape's own alpha. */
typedef uint8_t texel_t __attribute__ ((vector_size (4)));
enum {
    N_COLORS = 3,
    COVER = 3
};

struct expectation {
    int width, height;
    texel_t *exact;
    texel_t *near_low, *near_high; /* Within one pixel. */
    texel_t *far_low, *far_high;   /* Within two. */
};

static texel_t *
read_over_white (cairo_surface_t *image, int width, int height)
{
    g_assert_cmpint (cairo_image_surface_get_width (image), ==, width);
    g_assert_cmpint (cairo_image_surface_get_height (image), ==, height);
    cairo_surface_flush (image);
    bool opaque = cairo_image_surface_get_format (image) == CAIRO_FORMAT_RGB24;
    const uint8_t *data = cairo_image_surface_get_data (image);
    size_t stride = cairo_image_surface_get_stride (image);
    texel_t *texels = g_new0 (texel_t, (size_t) width * height);
    for (int y = 0; y < height; y++) {
        const uint32_t *row = (const uint32_t *) (data + y * stride);
        for (int x = 0; x < width; x++) {
            texel_t texel = { (uint8_t) (row[x] >> 16), (uint8_t) (row[x] >> 8), (uint8_t) row[x] };
            uint8_t alpha = (uint8_t) (opaque ? 255 : row[x] >> 24);
            texel += (uint8_t) (255 - alpha);
            texel[COVER] = alpha;
            texels[y * width + x] = texel;
        }
    }
    return texels;
}

/* The highest or lowest value of each channel among a pixel and its eight neighbours. */
static texel_t *
spread (const texel_t *from, int width, int height, bool highest)
{
    texel_t *to = g_new0 (texel_t, (size_t) width * height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            texel_t best = from[y * width + x];
            for (int v = MAX (y - 1, 0); v <= MIN (y + 1, height - 1); v++) {
                for (int u = MAX (x - 1, 0); u <= MIN (x + 1, width - 1); u++) {
                    texel_t other = from[v * width + u];
                    texel_t better = (texel_t) (highest ? other > best : other < best);
                    best = (other & better) | (best & ~better);
                }
            }
            to[y * width + x] = best;
        }
    }
    return to;
}

expectation_t *
expectation_create (cairo_surface_t *ours)
{
    expectation_t *self = g_new (expectation_t, 1);
    int width = self->width = cairo_image_surface_get_width (ours);
    int height = self->height = cairo_image_surface_get_height (ours);
    self->exact = read_over_white (ours, width, height);
    self->near_low = spread (self->exact, width, height, false);
    self->near_high = spread (self->exact, width, height, true);
    self->far_low = spread (self->near_low, width, height, false);
    self->far_high = spread (self->near_high, width, height, true);
    return self;
}

void
expectation_destroy (expectation_t *expectation)
{
    g_free (expectation->exact);
    g_free (expectation->near_low);
    g_free (expectation->near_high);
    g_free (expectation->far_low);
    g_free (expectation->far_high);
    g_free (expectation);
}

errors_t
expectation_compare (const expectation_t *expectation, cairo_surface_t *picture)
{
    int width = expectation->width, height = expectation->height;
    texel_t *seen = read_over_white (picture, width, height);
    errors_t errors = { 0 };
    size_t n_smooth = 0, n_fringe = 0;

    for (int i = 0; i < width * height; i++) {
        texel_t low = expectation->far_low[i], high = expectation->far_high[i];
        int sum = 0, excess = 0, range = 0;
        for (int c = 0; c < N_COLORS; c++) {
            sum += abs (seen[i][c] - expectation->exact[i][c]);
            excess = MAX (excess, seen[i][c] - expectation->near_high[i][c]);
            excess = MAX (excess, expectation->near_low[i][c] - seen[i][c]);
            range = MAX (range, high[c] - low[c]);
        }
        bool smooth = range < HARD_EDGE;
        if (expectation->near_low[i][COVER] == 0 && expectation->exact[i][COVER] > 0) {
            errors.fringe += sum;
            n_fringe++;
        }
        if (high[COVER] == 0) {
            errors.outside = MAX (errors.outside, excess);
        } else if (low[COVER] > 0) {
            errors.mean += sum;
            errors.n_inside++;
            errors.far_share += excess > FAR_OFF;
            errors.smooth_mean += smooth ? sum : 0;
            n_smooth += smooth;
            if (smooth && excess > errors.worst) {
                errors.worst = excess;
                errors.worst_x = i % width;
                errors.worst_y = i / width;
            }
        }
    }
    g_free (seen);
    errors.mean /= (double) MAX (errors.n_inside, 1) * N_COLORS;
    errors.far_share /= (double) MAX (errors.n_inside, 1);
    errors.smooth_mean /= (double) MAX (n_smooth, 1) * N_COLORS;
    errors.fringe /= (double) MAX (n_fringe, 1) * N_COLORS;
    return errors;
}
