/* Kernels are written once and built for each instruction set. This picks among the builds. */
#pragma once

#include <glib.h>

/* The builds of a kernel, the best last. simd/meson.build has the same lists. */
#if defined(__x86_64__)
#define CG_N_ISAS 3
#define CG_BUILDS_OF(kernel) kernel##_sse2, kernel##_avx2, kernel##_avx512
#define CG_ISA_NAMES "sse2", "avx2", "avx512"
#elif defined(__aarch64__)
#define CG_N_ISAS 1
#define CG_BUILDS_OF(kernel) kernel##_neon
#define CG_ISA_NAMES "neon"
#else
#define CG_N_ISAS 1
#define CG_BUILDS_OF(kernel) kernel##_portable
#define CG_ISA_NAMES "portable"
#endif

/* In a kernel's file, the name of the build that is being compiled. */
#define CG_THIS_BUILD_OF(kernel) G_PASTE (kernel##_, CG_ISA)

/* How many of the instruction sets this processor runs. */
int cg_isa_count (void);

/* The one in use, as an index into CG_BUILDS_OF. */
int cg_isa_get (void);

const char *cg_isa_name (int isa);

/* The pixels in one of its vectors. Each build is twice as wide as the one before. */
static inline int
cg_isa_lanes (int isa)
{
    return 4 << isa;
}

/* For tests and the benchmark: use this one in place of the best. -1 undoes it. */
void cg_isa_force (int isa);
