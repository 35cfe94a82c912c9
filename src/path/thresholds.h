/* Where a line's segments and joins change their kind. The GPU's stroker has the same. */
#pragma once

/* Merging short edges ------------------------------------------------------------------------- */

/* In pixels: how far dropping vertices may move the line, or its edge. */
#define CG_MERGE_STRAY 0.02

/* How far it may move a value, as a place in a ramp. */
#define CG_MERGE_VALUE_STRAY 2e-5

/* Only edges shorter than this, in pixels, are worth merging. */
#define CG_SHORT_EDGE 1.5

/* The cosine of the sharpest turn beside which they are merged. A miter or a cap depends on the
 * very direction of its edge. */
#define CG_GENTLE_COSINE 0.9

/* One point of a path in so many is always kept, so that the spans between merge in parallel. */
#define CG_MERGE_SPAN 256

/* Segments and joins -------------------------------------------------------------------------- */

/* Float places a pixel on a segment this long to within a ten-thousandth of a unit. */
#define CG_MAX_SEGMENT_LENGTH 1024.0

/* In pixels: how far a smooth join's edge may lie from the true join's. */
#define CG_SMOOTH_STRAY 0.08

/* The tangent of half the turn, and the slope of the radius, past which no join is smooth. */
#define CG_MAX_SMOOTH_SKEW 0.26
#define CG_MAX_SMOOTH_TAPER 0.3

/* The share of a segment that its two bisectors may take within the pen. So they never cross. */
#define CG_MAX_SKEWED_SHARE 0.97

/* In radii. The inner edges of a turn of 120 degrees meet at 2. */
#define CG_LEAST_OVERLAP 2.05

/* The sine of half the angle between two legs. Down to the first, 18 degrees, they are a join and
 * overlap as one layer. From the second, 10 degrees, the line doubles back over itself. */
#define CG_SHARPEST_JOIN 0.156
#define CG_BLUNTEST_REVERSAL 0.087

/* The cosine of a turn that ends a leg. */
#define CG_LEG_COSINE 0.7
