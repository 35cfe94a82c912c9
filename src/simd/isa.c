#include "simd/isa.h"

#include <stdbool.h>

static _Atomic int forced = -1;

int
cg_isa_count (void)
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

int
cg_isa_get (void)
{
    int isa = forced;
    return isa >= 0 ? isa : cg_isa_count () - 1;
}

const char *
cg_isa_name (int isa)
{
    static const char *const names[] = { CG_ISA_NAMES };
    return names[isa];
}

void
cg_isa_force (int isa)
{
    forced = isa;
}
