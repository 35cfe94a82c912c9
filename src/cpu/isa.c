/* Choosing among the builds of the kernels. */
#include "cpu/kernels.h"

#if defined(__x86_64__)
extern const cg_kernels_t cg_kernels_sse2, cg_kernels_avx2, cg_kernels_avx512;
static const cg_kernels_t *const built[] = { &cg_kernels_sse2, &cg_kernels_avx2,
                                             &cg_kernels_avx512 };
#elif defined(__aarch64__)
extern const cg_kernels_t cg_kernels_neon;
static const cg_kernels_t *const built[] = { &cg_kernels_neon };
#else
extern const cg_kernels_t cg_kernels_portable;
static const cg_kernels_t *const built[] = { &cg_kernels_portable };
#endif

static const cg_kernels_t *_Atomic forced;

static int
count_usable (void)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("fma")) {
        bool has_avx512 =
            __builtin_cpu_supports ("avx512f") && __builtin_cpu_supports ("avx512bw") &&
            __builtin_cpu_supports ("avx512dq") && __builtin_cpu_supports ("avx512vl");
        return has_avx512 ? 3 : 2;
    }
#endif
    return 1;
}

const cg_kernels_t *const *
cg_kernels_list (int *n)
{
    *n = count_usable ();
    return built;
}

const cg_kernels_t *
cg_kernels_get (void)
{
    const cg_kernels_t *kernels = forced;
    return kernels ? kernels : built[count_usable () - 1];
}

void
cg_kernels_force (const cg_kernels_t *kernels)
{
    forced = kernels;
}
