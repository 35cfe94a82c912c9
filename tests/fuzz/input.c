#include "fuzz/input.h"

#include <float.h>
#include <glib.h>
#include <math.h>

static int
take_byte (input_t *input)
{
    return input->next < input->end ? *input->next++ : 0;
}

int
take_choice (input_t *input, int n)
{
    return take_byte (input) % n;
}

int
take_enum (input_t *input, int n)
{
    int byte = take_byte (input);
    return byte == 255 ? -1 : byte == 254 ? n : byte % n;
}

double
take_between (input_t *input, double least, double greatest)
{
    return least + (greatest - least) * take_byte (input) / 256;
}

static double
take_wild_number (input_t *input)
{
    static const double edges[] = { 0,     1,    NAN, INFINITY, DBL_MAX, DBL_MIN, DBL_TRUE_MIN,
                                    1e100, 1e15, 1e9, 0x1p31,   0x1p23,  32768,   FLT_MAX };
    double sign = take_choice (input, 2) ? -1 : 1, digits = take_between (input, 1, 2);
    switch (take_choice (input, 4)) {
    case 0:
        return sign * edges[take_choice (input, G_N_ELEMENTS (edges))];
    case 1:
        return sign * ldexp (digits, 8 * take_byte (input) - 1024);
    default:
        return sign * ldexp (digits, take_choice (input, 128) - 64);
    }
}

/* Usual numbers lie on a coarse grid, so that they often coincide, or nearly do. */
double
take_number (input_t *input, double size)
{
    int byte = take_byte (input);
    if (byte < 224)
        return size * ((byte + 4) % 32 - 4) / 16;
    if (byte < 240)
        return size * (byte - 224) / 16 + ldexp (size, -take_choice (input, 56));
    return take_wild_number (input);
}

void
take_numbers (input_t *input, double size, double *numbers, size_t n)
{
    for (size_t i = 0; i < n; i++)
        numbers[i] = take_number (input, size);
}

cairo_matrix_t
take_matrix (input_t *input)
{
    double v[6];
    take_numbers (input, 1, v, G_N_ELEMENTS (v));
    cairo_matrix_t matrix = { 1, 0, 0, 1, 16 * v[4], 16 * v[5] };
    switch (take_choice (input, 4)) {
    case 0:
        break;
    case 1:
        cairo_matrix_rotate (&matrix, v[1]);
        cairo_matrix_scale (&matrix, v[0], v[0]);
        break;
    case 2:
        cairo_matrix_scale (&matrix, v[0], v[3]);
        break;
    default:
        cairo_matrix_init (&matrix, v[0], v[1], v[2], v[3], v[4], v[5]);
    }
    return matrix;
}
