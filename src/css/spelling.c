/* Finds the name that a misspelt word was meant to be. */
#include "css/spelling.h"

#include <string.h>

/* Longer than any name that we know. */
#define MAX_LENGTH 24

/* Beyond one slip in three letters, or three in all, a suggestion is only a guess. */
#define LETTERS_PER_SLIP 3
#define MAX_SLIPS 3

/* The fewest letters to add, drop, change or swap with a neighbour (Damerau's distance). */
static size_t
count_slips (const char *word, size_t word_length, const char *name, size_t name_length)
{
    size_t slips[MAX_LENGTH + 1][MAX_LENGTH + 1];
    for (size_t i = 0; i <= word_length; i++) {
        for (size_t j = 0; j <= name_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            char letter = g_ascii_tolower (word[i - 1]);
            size_t best = MIN (slips[i - 1][j], slips[i][j - 1]) + 1;
            best = MIN (best, slips[i - 1][j - 1] + (letter != g_ascii_tolower (name[j - 1])));
            if (i > 1 && j > 1 && letter == g_ascii_tolower (name[j - 2]) &&
                g_ascii_tolower (word[i - 2]) == g_ascii_tolower (name[j - 1]))
                best = MIN (best, slips[i - 2][j - 2] + 1);
            slips[i][j] = best;
        }
    }
    return slips[word_length][name_length];
}

void
cg_spelling_offer (cg_spelling_t *spelling, const char *name)
{
    size_t word_length = spelling->token->name_length, name_length = strlen (name);
    if (word_length > MAX_LENGTH || name_length > MAX_LENGTH)
        return;
    size_t slips = count_slips (spelling->token->name, word_length, name, name_length);
    if (slips <= MIN (word_length / LETTERS_PER_SLIP, MAX_SLIPS) &&
        (!spelling->nearest || slips < spelling->distance)) {
        spelling->nearest = name;
        spelling->distance = slips;
    }
}

bool
cg_spelling_reject (const cg_spelling_t *spelling, cg_scanner_t *scanner, const char *what)
{
    if (!spelling->nearest)
        return cg_scanner_reject (scanner, spelling->token, "is not %s", what);
    return cg_scanner_reject (scanner, spelling->token, "is not %s; did you mean \"%s\"?", what,
                              spelling->nearest);
}
