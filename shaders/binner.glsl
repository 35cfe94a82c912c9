// The steps of src/gpu/binner.c, which defines the name of one before this text.

#include "gpu/binner.h"

precision highp int;

const int LANES = CG_BINNER_LANES, DIGITS = 1 << CG_BINNER_DIGIT_BITS;

layout (local_size_x = CG_BINNER_LANES) in;
layout (std430, binding = 2) buffer Scene { int numbers[]; };
layout (location = 0) uniform ivec4 uniforms[CG_SCENE_LENGTH_OF (cg_binner_uniforms_t)];

#define ints_at(place) uniforms[place]
#define LANE int (gl_LocalInvocationID.x)
#define GROUP int (gl_WorkGroupID.x)
#define N_GROUPS int (gl_NumWorkGroups.x)
#define FOR_EACH(i, n) for (int i = GROUP * LANES + LANE; i < (n); i += N_GROUPS * LANES)
#define SYNCHRONIZE memoryBarrierShared (); barrier ()

// The first column and row of the bins that an item reaches, and how many of each.
ivec4 bins_of (int item)
{
    int at = cg_binner_uniforms_t (0).boxes + 4 * item;
    ivec2 corner = cg_binner_uniforms_t (0).corner, shift = cg_binner_uniforms_t (0).shift;
    ivec2 low = ivec2 (numbers[at], numbers[at + 1]) - corner;
    ivec2 high = ivec2 (numbers[at + 2], numbers[at + 3]) - corner;
    ivec2 first = low >> shift, last = (high - 1) >> shift;
    return all (lessThan (low, high)) ? ivec4 (first, last - first + 1) : ivec4 (0);
}

// How many of `n` rising numbers are less than `limit`.
int count_below (int first, int n, int limit)
{
    int low = 0;
    while (low < n) {
        int middle = (low + n) >> 1;
        bool is_below = numbers[first + middle] < limit;
        low = is_below ? middle + 1 : low;
        n = is_below ? n : middle;
    }
    return low;
}

int digit_of (int bin)
{
    return (bin >> cg_binner_uniforms_t (0).digit_shift) & (DIGITS - 1);
}

#ifdef COUNT
void main ()
{
    FOR_EACH (item, cg_binner_uniforms_t (0).n_items) {
        ivec4 bins = bins_of (item);
        numbers[cg_binner_uniforms_t (0).offsets + item] = bins.z * bins.w;
    }
}
#endif

#if defined (SUM) || defined (SCAN)
shared int partial[2 * LANES];

int add (int a, int b)
{
    return min (a + b, CG_BINNER_TOO_MANY);
}

// Returns the sum over the lanes before this one, and that over all, by Hillis and Steele's scan.
ivec2 scan_lanes (int own)
{
    int side = 0;
    partial[LANE] = own;
    SYNCHRONIZE;
    for (int reach = 1; reach < LANES; reach *= 2) {
        own = add (own, LANE >= reach ? partial[side + max (LANE - reach, 0)] : 0);
        side = LANES - side;
        partial[side + LANE] = own;
        SYNCHRONIZE;
    }
    ivec2 sums = ivec2 (LANE > 0 ? partial[side + max (LANE - 1, 0)] : 0, partial[side + LANES - 1]);
    SYNCHRONIZE;
    return sums;
}

int number_at (int index)
{
    int last = cg_binner_uniforms_t (0).n_numbers - 1;
    return index <= last ? numbers[cg_binner_uniforms_t (0).numbers + min (index, last)] : 0;
}
#endif

#ifdef SUM
void main ()
{
    int span = cg_binner_uniforms_t (0).span, sum = 0;
    for (int i = 0; i < span; i += LANES)
        sum = add (sum, number_at (GROUP * span + i + LANE));
    sum = scan_lanes (sum).y;
    if (LANE == 0)
        numbers[cg_binner_uniforms_t (0).sums + GROUP] = sum;
}
#endif

#ifdef SCAN
layout (std430, binding = 1) writeonly buffer Total { int total; };

void main ()
{
    int span = cg_binner_uniforms_t (0).span, before = 0;
    for (int i = LANE; i < GROUP; i += LANES)
        before = add (before, numbers[cg_binner_uniforms_t (0).sums + i]);
    before = scan_lanes (before).y;

    for (int done = 0; done < span; done += 4 * LANES) {
        int first = GROUP * span + done + 4 * LANE;
        ivec4 own = ivec4 (number_at (first), number_at (first + 1), number_at (first + 2),
                           number_at (first + 3));
        ivec2 sums = scan_lanes (add (add (own.x, own.y), add (own.z, own.w)));
        int sum = before + sums.x;
        for (int i = 0; i < 4; i++) {
            if (first + i < cg_binner_uniforms_t (0).n_numbers)
                numbers[cg_binner_uniforms_t (0).numbers + first + i] = sum;
            sum += own[i];
        }
        before = add (before, sums.y);
    }
    if (LANE == 0 && GROUP == N_GROUPS - 1)
        total = before;
}
#endif

// Each entry looks for its item, so that a large item holds up no lane.
#ifdef LIST
void main ()
{
    int offsets = cg_binner_uniforms_t (0).offsets, to = cg_binner_uniforms_t (0).to;
    FOR_EACH (entry, cg_binner_uniforms_t (0).n_entries) {
        int item = count_below (offsets, cg_binner_uniforms_t (0).n_items, entry + 1) - 1;
        ivec4 bins = bins_of (item);
        int index = entry - numbers[offsets + item], row = index / max (bins.z, 1);
        numbers[to + entry] = item;
        numbers[to + cg_binner_uniforms_t (0).capacity + entry] =
            (bins.y + row) * cg_binner_uniforms_t (0).columns + bins.x + index - row * bins.z;
    }
}
#endif

// The histogram goes by digit and then by chunk, so that its prefix sums are where entries go.
#ifdef HISTOGRAM
shared int counts[DIGITS];

void main ()
{
    for (int i = 0; i < DIGITS; i += LANES)
        counts[i + LANE] = 0;
    SYNCHRONIZE;
    int bins = cg_binner_uniforms_t (0).from + cg_binner_uniforms_t (0).capacity;
    int end = min ((GROUP + 1) * CG_BINNER_CHUNK, cg_binner_uniforms_t (0).n_entries);
    for (int entry = GROUP * CG_BINNER_CHUNK + LANE; entry < end; entry += LANES)
        atomicAdd (counts[digit_of (numbers[bins + entry])], 1);
    SYNCHRONIZE;
    for (int i = 0; i < DIGITS; i += LANES)
        numbers[cg_binner_uniforms_t (0).histogram + (i + LANE) * N_GROUPS + GROUP] =
            counts[i + LANE];
}
#endif

// Lanes with one digit each set their bit in its mask. The bits below a lane's own are its rank
// among them, whatever order the atomics ran in.
#ifdef SCATTER
const int MASK_WORDS = LANES / 32;
shared uint masks[DIGITS * MASK_WORDS];
shared int cursors[DIGITS];

void main ()
{
    for (int i = 0; i < DIGITS; i += LANES)
        cursors[i + LANE] =
            numbers[cg_binner_uniforms_t (0).histogram + (i + LANE) * N_GROUPS + GROUP];
    for (int i = 0; i < DIGITS * MASK_WORDS; i += LANES)
        masks[i + LANE] = 0u;
    SYNCHRONIZE;

    int from = cg_binner_uniforms_t (0).from, to = cg_binner_uniforms_t (0).to;
    int capacity = cg_binner_uniforms_t (0).capacity, n = cg_binner_uniforms_t (0).n_entries;
    int own_word = LANE >> 5, end = min ((GROUP + 1) * CG_BINNER_CHUNK, n);
    uint own_bit = 1u << (LANE & 31);
    for (int first = GROUP * CG_BINNER_CHUNK; first < end; first += LANES) {
        bool is_entry = first + LANE < n;
        int entry = min (first + LANE, n - 1);
        int item = numbers[from + entry], bin = numbers[from + capacity + entry];
        int digit = digit_of (bin);
        if (is_entry)
            atomicOr (masks[own_word * DIGITS + digit], own_bit);
        SYNCHRONIZE;

        int place = cursors[digit], rank = 0, count = 0;
        for (int word = 0; word < MASK_WORDS; word++) {
            uint mask = masks[word * DIGITS + digit];
            rank += word > own_word ? 0 : bitCount (word < own_word ? mask : mask & (own_bit - 1u));
            count += bitCount (mask);
        }
        SYNCHRONIZE;

        if (is_entry) {
            numbers[to + place + rank] = item;
            numbers[to + capacity + place + rank] = bin;
        }
        if (is_entry && rank == 0) {
            cursors[digit] = place + count;
            for (int word = 0; word < MASK_WORDS; word++)
                masks[word * DIGITS + digit] = 0u;
        }
        SYNCHRONIZE;
    }
}
#endif

#ifdef STARTS
void main ()
{
    int bins = cg_binner_uniforms_t (0).to + cg_binner_uniforms_t (0).capacity;
    FOR_EACH (bin, cg_binner_uniforms_t (0).n_bins + 1)
        numbers[cg_binner_uniforms_t (0).starts + bin] =
            count_below (bins, cg_binner_uniforms_t (0).n_entries, bin);
}
#endif
