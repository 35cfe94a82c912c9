/* What macOS needs beside os-posix.c. */
#include "base/os.h"

#include <dlfcn.h>

const char cg_os_egl_library[] = "libEGL.dylib";

/* Our threads outlive any dlclose, so their code must too. Apple's linker has no flag for that. */
__attribute__ ((constructor)) static void
stay_loaded (void)
{
    Dl_info self;
    if (dladdr ((void *) stay_loaded, &self))
        dlopen (self.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}
