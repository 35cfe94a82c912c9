/* Reads Python's strided arrays of any type of number, for the Python module alone. */
#include <cgrad-gobject.h>

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* The start of Py_buffer, which is part of Python's stable ABI. */
typedef struct {
    const char *data;
    void *owner;
    gssize length, item_size;
    int is_read_only, n_dims;
    const char *format;
    const gssize *shape, *strides;
} buffer_t;

/* The last two dimensions of an array. */
typedef struct {
    const char *data;
    gssize rows, columns, row_stride, column_stride;
} plane_t;

typedef void read_func_t (plane_t plane, double *to);

/* The compiler vectorises a run of a fixed length and stride. */
#define RUN 8

/* memcpy, since the items of a packed record need not be aligned. */
#define DEFINE_READER(name, type, result)                                                          \
    static inline double *read_##name##_run (const char *restrict from, gssize stride, gssize n,   \
                                             double *restrict to)                                  \
    {                                                                                              \
        for (gssize i = 0; i < n; i++) {                                                           \
            type item;                                                                             \
            memcpy (&item, from + i * stride, sizeof item);                                        \
            to[i] = (result);                                                                      \
        }                                                                                          \
        return to + n;                                                                             \
    }                                                                                              \
    static void read_##name (plane_t plane, double *to)                                            \
    {                                                                                              \
        gssize stride = plane.column_stride, size = sizeof (type);                                 \
        for (gssize row = 0; row < plane.rows; row++) {                                            \
            const char *from = plane.data + row * plane.row_stride;                                \
            gssize left = plane.columns;                                                           \
            for (; stride == size && left >= RUN; left -= RUN, from += RUN * size)                 \
                to = read_##name##_run (from, size, RUN, to);                                      \
            to = read_##name##_run (from, stride, left, to);                                       \
        }                                                                                          \
    }

/* Without a branch, which a scattered mask would make unpredictable. */
static const double mask_factors[] = { 1, NAN };

DEFINE_READER (double, double, item)
DEFINE_READER (float, float, item)
DEFINE_READER (int8, int8_t, item)
DEFINE_READER (int16, int16_t, item)
DEFINE_READER (int32, int32_t, item)
DEFINE_READER (int64, int64_t, (double) item)
DEFINE_READER (uint8, uint8_t, item)
DEFINE_READER (uint16, uint16_t, item)
DEFINE_READER (uint32, uint32_t, item)
DEFINE_READER (uint64, uint64_t, (double) item)
DEFINE_READER (mask, uint8_t, mask_factors[item != 0] * to[i])

/* Returns the letter of Python's struct module for a number in this machine's byte order, or 0. */
static char
find_type (const buffer_t *buffer)
{
    const char *type = buffer->format;
    type += strspn (type, G_BYTE_ORDER == G_LITTLE_ENDIAN ? "@=<" : "@=>!");
    return (char) (strlen (type) == 1 ? *type : 0);
}

static read_func_t *
find_reader (const buffer_t *buffer)
{
    static const struct {
        const char *types;
        gssize size;
        read_func_t *read;
    } readers[] = {
        { "d", 8, read_double },   { "f", 4, read_float },   { "b", 1, read_int8 },
        { "h", 2, read_int16 },    { "iln", 4, read_int32 }, { "lqn", 8, read_int64 },
        { "B?", 1, read_uint8 },   { "H", 2, read_uint16 },  { "ILN", 4, read_uint32 },
        { "LQN", 8, read_uint64 },
    };
    char type = find_type (buffer);
    for (size_t i = 0; type && i < G_N_ELEMENTS (readers); i++)
        if (strchr (readers[i].types, type) && readers[i].size == buffer->item_size)
            return readers[i].read;
    return NULL;
}

/* Reads the part at `data` that spans the dimensions from `dim` on. Returns the end of its numbers.
 */
static double *
read_part (const buffer_t *buffer, read_func_t *read, const char *data, int dim, double *to)
{
    int left = buffer->n_dims - dim;
    if (left > 2) {
        for (gssize i = 0; i < buffer->shape[dim]; i++)
            to = read_part (buffer, read, data + i * buffer->strides[dim], dim + 1, to);
        return to;
    }
    plane_t plane = { data, 1, 1, 0, 0 };
    if (left > 0) {
        plane.columns = buffer->shape[buffer->n_dims - 1];
        plane.column_stride = buffer->strides[buffer->n_dims - 1];
    }
    if (left > 1) {
        plane.rows = buffer->shape[dim];
        plane.row_stride = buffer->strides[dim];
    }
    /* One long row is faster than many short ones. */
    if (plane.row_stride == plane.columns * plane.column_stride) {
        plane.columns *= plane.rows;
        plane.rows = 1;
    }
    read (plane, to);
    return to + plane.rows * plane.columns;
}

/* Stores the numbers of `buffer` in C's order, with NaN where `mask`, which may be NULL, is true.
 * Returns false if it does not know their type. */
CGRAD_API bool cgrad_private_read_numbers (const buffer_t *buffer, const buffer_t *mask,
                                           double *numbers);

/* In place: `n` colours of 3 or 4 `parts`, which run up to `full`, become 4 parts up to 1. If they
 * were masked, one with a NaN becomes clear. */
CGRAD_API void cgrad_private_make_colors (double *numbers, size_t n, size_t parts, double full,
                                          bool is_masked);

/* In place: `n` numbers become unsigned ints. Returns how many did before one could not. */
CGRAD_API size_t cgrad_private_make_indices (double *numbers, size_t n);

bool
cgrad_private_read_numbers (const buffer_t *buffer, const buffer_t *mask, double *numbers)
{
    read_func_t *read = find_reader (buffer);
    if (read)
        read_part (buffer, read, buffer->data, 0, numbers);
    if (read && mask)
        read_part (mask, read_mask, mask->data, 0, numbers);
    return read != NULL;
}

void
cgrad_private_make_colors (double *numbers, size_t n, size_t parts, double full, bool is_masked)
{
    for (size_t i = n; i-- > 0;) {
        const double *part = numbers + i * parts;
        cgrad_color_t color = { part[0] / full, part[1] / full, part[2] / full,
                                parts > 3 ? part[3] / full : 1 };
        if (is_masked && isnan (color.red + color.green + color.blue + color.alpha))
            color = (cgrad_color_t){ 0 };
        memcpy (numbers + 4 * i, &color, sizeof color);
    }
}

size_t
cgrad_private_make_indices (double *numbers, size_t n)
{
    for (size_t i = 0; i < n; i++) {
        unsigned index = numbers[i] >= 0 && numbers[i] <= G_MAXUINT ? (unsigned) numbers[i] : 0;
        if (index != numbers[i])
            return i;
        memcpy ((char *) numbers + i * sizeof index, &index, sizeof index);
    }
    return n;
}
