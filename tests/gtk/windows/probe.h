/* The window of probe.c: a row of square cells, each with this ramp in a turn from the top. */
#pragma once

#define PROBE_SIDE 200

enum {
    PROBE_DRAW_FUNC,
    PROBE_PAINTABLE,
    PROBE_GAUGE,
    PROBE_CELLS
};

/* The hard stop lies on a diagonal, where a picture that was scaled up shows steps or blur. */
#define PROBE_RAMP "red, lime 37.5%, blue 37.5%, red"
#define PROBE_HARD_STOP 0.375
