/* The GLSL text that the C compiler spells out for constants and members. */
#include "gpu/literal.h"

typedef struct {
    int32_t count, pair[2];
    float last;
    float padding, triple[3];
} layout_t;

#define ASSERT_SPELLS(expected, ...)                                                               \
    do {                                                                                           \
        static const char text[] = { __VA_ARGS__, 0 };                                             \
        g_auto (GStrv) words = g_strsplit (text, " ", -1);                                         \
        g_autofree char *joined = g_strjoinv ("", words);                                          \
        g_assert_cmpstr (joined, ==, expected);                                                    \
    } while (0)

#define READ(member)                                                                               \
    CG_LITERAL_OPEN_READ (layout_t, member), 'p', CG_LITERAL_CLOSE_READ (layout_t, member)

static void
test_numbers (void)
{
    ASSERT_SPELLS ("0", CG_LITERAL_NUMBER (0));
    ASSERT_SPELLS ("-1005", CG_LITERAL_NUMBER (-1005));
    ASSERT_SPELLS ("4294967295u", CG_LITERAL_NUMBER (0xffffffffu));
    ASSERT_SPELLS ("0.000976562500000000", CG_LITERAL_NUMBER (1.0 / 1024));
    ASSERT_SPELLS ("-20.500000000000000000", CG_LITERAL_NUMBER (-20.5f));
}

static void
test_members (void)
{
    ASSERT_SPELLS ("ints_at(p+0).x", READ (count));
    ASSERT_SPELLS ("ints_at(p+0).yz", READ (pair));
    ASSERT_SPELLS ("floats_at(p+0).w", READ (last));
    ASSERT_SPELLS ("floats_at(p+1).yzw", READ (triple));
    ASSERT_SPELLS ("floats_at(p+1).z", READ (triple[1]));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/gpu/literal/numbers", test_numbers);
    g_test_add_func ("/gpu/literal/members", test_members);
    return g_test_run ();
}
