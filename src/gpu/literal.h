/* C's constants and layouts as GLSL text, for the headers that shaders/embed.py writes.
 *
 * Each macro gives a fixed number of characters for an array's initialiser, padded with spaces. The
 * compiler works them out for its target, so cross builds run nothing. */
#pragma once

#include "gpu/scene.h"

#include <stddef.h>

#define CG_IS_FLOAT(x) _Generic((x), float : 1, double : 1, float * : 1, default : 0)
#define CG_IS_UNSIGNED(x) _Generic((x), unsigned : 1, default : 0)

#define CG_DIGIT(n, power) (char) ('0' + (n) / (uint64_t) (power) % 10)
#define CG_THREE(digit, x, power) digit (x, (power) *100), digit (x, (power) *10), digit (x, power)
#define CG_NINE(digit, x, power)                                                                   \
    CG_THREE (digit, x, (power) *1e6), CG_THREE (digit, x, (power) *1e3), CG_THREE (digit, x, power)

#define CG_MAGNITUDE(x) ((double) (x) < 0 ? -(double) (x) : (double) (x))
#define CG_WHOLE(x) ((uint64_t) CG_MAGNITUDE (x))
#define CG_FRACTION(x) ((uint64_t) ((CG_MAGNITUDE (x) - (double) CG_WHOLE (x)) * 1e18))

/* A leading zero would make an integer octal. */
#define CG_WHOLE_DIGIT(x, power)                                                                   \
    (char) ((power) > 1 && CG_MAGNITUDE (x) < (power) ? ' ' : CG_DIGIT (CG_WHOLE (x), power))
#define CG_FRACTION_DIGIT(x, power)                                                                \
    (char) (CG_IS_FLOAT (x) ? CG_DIGIT (CG_FRACTION (x), power) : ' ')

/* Dividing by a false condition fails the build. */
#define CG_CHECKED(character, condition) (char) ((character) / (int) (condition))
#define CG_HAS_ROOM(x)                                                                             \
    (CG_MAGNITUDE (x) < 1e10 && (CG_MAGNITUDE (x) >= 1e-9 || CG_MAGNITUDE (x) == 0))

/* An int, uint or float, as x is in C. Ten digits before the point and 18 after it keep all of a
 * float's precision from 1e-9 up. */
#define CG_LITERAL_NUMBER(x)                                                                       \
    CG_CHECKED ((double) (x) < 0 ? '-' : ' ', CG_HAS_ROOM (x)), CG_WHOLE_DIGIT (x, 1e9),           \
        CG_NINE (CG_WHOLE_DIGIT, x, 1),                                                            \
        (CG_IS_FLOAT (x)      ? '.'                                                                \
         : CG_IS_UNSIGNED (x) ? 'u'                                                                \
                              : ' '),                                                              \
        CG_NINE (CG_FRACTION_DIGIT, x, 1e9), CG_NINE (CG_FRACTION_DIGIT, x, 1)

#define CG_MEMBER(type, member) (((type *) 0)->member)
#define CG_FIRST_LANE(type, member) (offsetof (type, member) % CG_SCENE_WORD / 4)
#define CG_N_LANES(type, member) (sizeof CG_MEMBER (type, member) / 4)
#define CG_LANE(type, member, i)                                                                   \
    (char) ((i) + 1 > CG_N_LANES (type, member)       ? ' '                                        \
            : CG_FIRST_LANE (type, member) + (i) == 3 ? 'w'                                        \
                                                      : 'x' + CG_FIRST_LANE (type, member) + (i))
#define CG_BY_TYPE(type, member, if_float, if_int)                                                 \
    (CG_IS_FLOAT (CG_MEMBER (type, member)) ? (if_float) : (if_int))

/* With a place between them, these make "floats_at (place + 1).yz" or the same with ints_at. The
 * member must lie within one word. */
#define CG_LITERAL_OPEN_READ(type, member)                                                         \
    CG_BY_TYPE (type, member, 'f', ' '), CG_BY_TYPE (type, member, 'l', ' '),                      \
        CG_BY_TYPE (type, member, 'o', 'i'), CG_BY_TYPE (type, member, 'a', 'n'), 't', 's', '_',   \
        'a', 't', '('
#define CG_LITERAL_CLOSE_READ(type, member)                                                        \
    '+', CG_THREE (CG_WHOLE_DIGIT, CG_SCENE_PLACE_OF (type, member), 1), ')',                      \
        CG_CHECKED ('.', CG_FIRST_LANE (type, member) + CG_N_LANES (type, member) <= 4),           \
        CG_LANE (type, member, 0), CG_LANE (type, member, 1), CG_LANE (type, member, 2),           \
        CG_LANE (type, member, 3)
