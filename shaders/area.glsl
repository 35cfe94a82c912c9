// Exact-area coverage, for the sources whose shapes have straight edges.

// An upright piece is taken to be this wide, so that nothing divides by zero.
const float MIN_RUN = 1e-6;

// The area of a pixel that lies left of a piece of an edge, within the piece's rows. The piece starts
// at x from the pixel's left, and moves sideways by `run` over its `height`.
float area_left_of (float x, float run, float height)
{
    float low = min (x, x + run), high = max (x, x + run), width = max (high - low, MIN_RUN);

    // As shares of the piece, which stay within 0..1 however a compiler reorders the sums.
    float before = clamp (-low / width, 0.0, 1.0), past = clamp ((high - 1.0) / width, 0.0, 1.0);
    float middle = 0.5 * (clamp (low, 0.0, 1.0) + clamp (high, 0.0, 1.0));
    return height * (past + max (1.0 - before - past, 0.0) * middle);
}
