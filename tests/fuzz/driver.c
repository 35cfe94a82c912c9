/* Runs a fuzz target as a seeded test, without libFuzzer. Each case is a few random edits of a
 * paragraph of the file SEEDS, or random bytes if there is none. Arguments are files to replay. */
#include "fuzz/target.h"
#include "support/random.h"

#include <string.h>

#define MAX_EDITS 4
#define MAX_PIECE 24
#define RANDOM_BYTES 400

static char **seeds;

static const char *
pick_seed (GRand *rand)
{
    return seeds[g_rand_int_range (rand, 0, (int) g_strv_length (seeds))];
}

static size_t
pick_up_to (GRand *rand, size_t most)
{
    return g_rand_int_range (rand, 0, (int) most + 1);
}

static void
edit (GString *text, GRand *rand)
{
    static const char *const numbers[] = { "0", "-", ".", "e9", "e38", "e308", "e-320", "99999" };
    size_t at = pick_up_to (rand, text->len);
    const char *other = pick_seed (rand);
    other += pick_up_to (rand, strlen (other));
    switch (g_rand_int_range (rand, 0, 4)) {
    case 0:
        g_string_erase (text, at, pick_up_to (rand, MIN (text->len - at, MAX_PIECE)));
        break;
    case 1:
        g_string_insert_len (text, at, other, pick_up_to (rand, strnlen (other, MAX_PIECE)));
        break;
    case 2:
        g_string_insert_c (text, at, (char) g_rand_int (rand));
        break;
    default:
        at += strcspn (text->str + at, "0123456789");
        at += strspn (text->str + at, "0123456789");
        g_string_insert (text, at, numbers[pick_up_to (rand, G_N_ELEMENTS (numbers) - 1)]);
    }
}

static void
run_case (GRand *rand)
{
    g_autoptr (GString) input = g_string_new (seeds ? pick_seed (rand) : "");
    for (size_t i = seeds ? pick_up_to (rand, MAX_EDITS) : 0; i > 0; i--)
        edit (input, rand);
    while (!seeds && input->len < RANDOM_BYTES)
        g_string_append_c (input, (char) g_rand_int (rand));
    LLVMFuzzerTestOneInput ((const uint8_t *) input->str, input->len);
}

static GBytes *
read_file (const char *path)
{
    char *contents;
    size_t size;
    GError *error = NULL;
    g_file_get_contents (path, &contents, &size, &error);
    g_assert_no_error (error);
    return g_bytes_new_take (contents, size);
}

static void
test_seeded (void)
{
    g_autoptr (GBytes) text = *SEEDS ? read_file (SEEDS) : NULL;
    seeds = text ? g_strsplit (g_bytes_get_data (text, NULL), "\n\n", -1) : NULL;
    for_each_case (N_CASES, run_case);
    g_strfreev (seeds);
}

static void
test_file (const void *path)
{
    g_autoptr (GBytes) input = read_file (path);
    LLVMFuzzerTestOneInput (g_bytes_get_data (input, NULL), g_bytes_get_size (input));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    for (int i = 1; i < argc; i++) {
        g_autofree char *name = g_strdup_printf ("/fuzz/file/%d", i);
        g_test_add_data_func (name, argv[i], test_file);
    }
    if (argc == 1)
        g_test_add_func ("/fuzz/seeded", test_seeded);
    return g_test_run ();
}
