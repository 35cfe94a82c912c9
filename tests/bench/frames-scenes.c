/* What the frames suite draws. */
#include "bench/frames.h"

#include <math.h>

#define TURN (2 * G_PI)
#define N_DISCS 1000

#define ADD(kind, ...)                                                                             \
    add (recorder, (cg_draw_command_t){ CG_COMMAND_##kind, .args = { __VA_ARGS__ } })

static void
add (cg_recorder_t *recorder, cg_draw_command_t command)
{
    g_array_append_val (recorder->commands, command);
}

static void
add_point (cg_recorder_t *recorder, int index, double x, double y)
{
    if (index == 0)
        ADD (MOVE, x, y);
    else
        ADD (LINE, x, y);
}

static double
uniform (cg_recorder_t *recorder, double low, double high)
{
    return g_rand_double_range (recorder->rand, low, high);
}

/* By the Box-Muller transform. */
static double
normal (cg_recorder_t *recorder, double deviation)
{
    double radius = sqrt (-2 * log (1 - uniform (recorder, 0, 1)));
    return deviation * radius * cos (uniform (recorder, 0, TURN));
}

/* Keeps x between 0 and `size`, as if it bounced off both. */
static double
reflect (double x, double size)
{
    return size - fabs (remainder (x, 2 * size));
}

void
cg_record_rectangle (cg_recorder_t *recorder, G_GNUC_UNUSED double unused)
{
    ADD (MOVE, 0, 0);
    ADD (LINE, recorder->width, 0);
    ADD (LINE, recorder->width, recorder->height);
    ADD (LINE, 0, recorder->height);
    ADD (FILL_SWEEP, recorder->width / 2.0 + 0.3, recorder->height / 2.0);
}

void
cg_record_ring (cg_recorder_t *recorder, double inner_radius)
{
    ADD (ARC, 512, 512, 500, 0, TURN);
    ADD (ARC, 512, 512, inner_radius, TURN, 0);
    ADD (FILL_SWEEP, 512, 512);
}

void
cg_record_discs (cg_recorder_t *recorder, double diameter)
{
    double radius = diameter / 2;
    for (int i = 0; i < N_DISCS; i++) {
        double x = uniform (recorder, radius, recorder->width - radius);
        double y = uniform (recorder, radius, recorder->height - radius);
        ADD (ARC, x, y, radius, 0, TURN);
        ADD (FILL_SWEEP, x, y);
    }
}

/* Each ring has twice the sectors of the one inside it, and each sector a ramp of its own. */
void
cg_record_sunburst (cg_recorder_t *recorder, double n_rings)
{
    for (int ring = 1; ring <= n_rings; ring++) {
        double inner = 70 * ring, outer = inner + 66;
        for (int i = 0, n = 12 << ring; i < n; i++) {
            double from = TURN * i / n, to = TURN * (i + 0.9) / n, c = cos (from), s = sin (from);
            ADD (ARC, 512, 512, inner, from, to);
            ADD (JOINED_ARC, 512, 512, outer, to, from);
            add (recorder,
                 (cg_draw_command_t){
                     CG_COMMAND_FILL_LINEAR,
                     { 512 + inner * c, 512 + inner * s, 512 + outer * c, 512 + outer * s },
                     g_rand_int_range (recorder->rand, 1, 0x1000000),
                 });
        }
    }
}

void
cg_record_area (cg_recorder_t *recorder, double n_points)
{
    ADD (MOVE, 0, recorder->height);
    for (int i = 0; i < n_points; i++)
        ADD (LINE, i * recorder->width / (n_points - 1),
             500 + 250 * sin (20 * i / n_points) + normal (recorder, 20));
    ADD (LINE, recorder->width, recorder->height);
    ADD (FILL_LINEAR, 0, 200, 0, recorder->height);
}

void
cg_record_gauges (cg_recorder_t *recorder, double n_gauges)
{
    for (int i = 0; i < n_gauges; i++) {
        int row = i / 8, column = i % 8;
        ADD (ARC, 110 + 220 * column, 110 + 220 * row, 90, -TURN / 4, uniform (recorder, 1, 4));
        ADD (STROKE, 20);
    }
}

/* The edges of a node graph. */
void
cg_record_edges (cg_recorder_t *recorder, double n_edges)
{
    for (int i = 0; i < n_edges; i++) {
        double x = uniform (recorder, 200, 1700), y = uniform (recorder, 200, 880);
        double dx = uniform (recorder, -190, 190), dy = uniform (recorder, -190, 190);
        ADD (MOVE, x, y);
        ADD (CURVE, x + dx / 2, y, x + dx / 2, y + dy, x + dx, y + dy);
        ADD (STROKE, 2);
    }
}

void
cg_record_track (cg_recorder_t *recorder, double n_points)
{
    double heading = 0, x = 0, y = 0;
    for (int i = 0; i < n_points; i++) {
        heading += normal (recorder, 0.15);
        x += 3 * cos (heading);
        y += 3 * sin (heading);
        add_point (recorder, i, 10 + reflect (x, recorder->width - 20),
                   10 + reflect (y, recorder->height - 20));
    }
    ADD (STROKE, 6);
}

void
cg_record_noisy_line (cg_recorder_t *recorder, double n_points)
{
    for (int i = 0; i < n_points; i++)
        add_point (recorder, i, i * recorder->width / n_points,
                   540 + 250 * sin (20 * i / n_points) + normal (recorder, 40));
    ADD (STROKE, 2);
}

/* It covers a 4K frame but for a gap of 2 between turns, in steps of up to 12. */
void
cg_record_spiral (cg_recorder_t *recorder, double pitch)
{
    double angle = 0, radius = 0;
    for (int i = 0; radius < 2250; i++) {
        add_point (recorder, i, recorder->width / 2.0 + radius * cos (angle),
                   recorder->height / 2.0 + radius * sin (angle));
        radius = pitch * angle / TURN;
        angle += 12 / (radius + 60);
    }
    ADD (STROKE, pitch - 2);
}
