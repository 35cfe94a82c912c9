#include "gpu/power.h"

const char *cg_pci_folder = "/sys/bus/pci/devices";

static bool
starts_with (const char *device, const char *attribute, const char *prefix)
{
    g_autofree char *path = g_build_filename (device, attribute, NULL);
    g_autofree char *text = NULL;
    return g_file_get_contents (path, &text, NULL, NULL) && g_str_has_prefix (text, prefix);
}

/* Class 3 is display controllers. The one that the machine starts on is the integrated one, which
 * naps too, but costs little to wake. The status is "suspended" or "suspending". */
static bool
is_sleeping_gpu (const char *device)
{
    return starts_with (device, "class", "0x03") && !starts_with (device, "boot_vga", "1") &&
           starts_with (device, "power/runtime_status", "suspend");
}

static void
add_sleeper (cg_sleepers_t *sleepers, const char *device)
{
    g_autofree char *link = g_build_filename (device, "driver", NULL);
    g_autofree char *driver = g_file_read_link (link, NULL);
    sleepers->has_nvidia |= driver && g_str_has_suffix (driver, "/nvidia");

    g_autofree char *path = g_build_filename (device, "drm", NULL);
    g_autoptr (GDir) nodes = g_dir_open (path, 0, NULL);
    for (const char *name; nodes && (name = g_dir_read_name (nodes));)
        g_ptr_array_add (sleepers->nodes, g_strdup (name));
}

cg_sleepers_t
cg_sleepers_find (void)
{
    cg_sleepers_t sleepers = { .nodes = g_ptr_array_new_with_free_func (g_free) };
    g_autoptr (GDir) devices = g_dir_open (cg_pci_folder, 0, NULL);
    for (const char *name; devices && (name = g_dir_read_name (devices));) {
        g_autofree char *device = g_build_filename (cg_pci_folder, name, NULL);
        if (is_sleeping_gpu (device))
            add_sleeper (&sleepers, device);
    }
    return sleepers;
}

void
cg_sleepers_clear (cg_sleepers_t *sleepers)
{
    g_clear_pointer (&sleepers->nodes, g_ptr_array_unref);
}

bool
cg_sleepers_own (const cg_sleepers_t *sleepers, const char *path)
{
    g_autofree char *name = path ? g_path_get_basename (path) : NULL;
    return name && g_ptr_array_find_with_equal_func (sleepers->nodes, name, g_str_equal, NULL);
}
