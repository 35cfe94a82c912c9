/* The peers that only the sweep suite has. */
#pragma once

#include "bench/gradient.h"

void cg_sweep_pixman (cg_stage_t *stage);
void cg_sweep_mesh (cg_stage_t *stage);
