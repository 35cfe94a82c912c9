/* Windows. It has no fork and sends no signals to threads, and it stops every other thread before
 * it runs a DLL's exit handlers. So there is nothing to guard against. */
#include "base/os.h"

#include <windows.h>

const char cg_os_egl_library[] = "libEGL.dll";

/* Our threads outlive any FreeLibrary, so their code must too. */
__attribute__ ((constructor)) static void
stay_loaded (void)
{
    static const wchar_t in_library;
    HMODULE self;
    GetModuleHandleExW (GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                        &in_library, &self);
}

int
cg_os_process_id (void)
{
    return (int) GetCurrentProcessId ();
}

void *
cg_os_start_threads (GThreadFunc start, void *data)
{
    return start (data);
}

/* Looks beside the program and in the system's folder, and never in the current one. */
cg_function_t
cg_os_load_function (const char *library, const char *name, char **cause)
{
    HMODULE handle = LoadLibraryExA (library, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    FARPROC function = handle ? GetProcAddress (handle, name) : NULL;
    if (!function) {
        g_autofree char *message = g_win32_error_message ((int) GetLastError ());
        *cause = g_strdup_printf ("%s: %s", library, message);
    }
    return (cg_function_t) function;
}

void
cg_os_at_fork (G_GNUC_UNUSED cg_function_t handler)
{
}

void
cg_os_at_exit (G_GNUC_UNUSED cg_function_t handler)
{
}

void
cg_os_at_exit_with_status (G_GNUC_UNUSED void (*handler) (int status, void *unused))
{
}

void
cg_os_at_thread_end (G_GNUC_UNUSED void (*handler) (bool is_main_thread))
{
}
