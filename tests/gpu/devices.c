/* Choosing among EGL devices, on a made-up laptop and on this machine. */
#include "fixture.h"

#include "gpu/candidates.h"

#include <glib/gstdio.h>
#include <unistd.h>

typedef struct {
    const char *extensions, *card, *node;
} device_t;

#define DRM "EGL_EXT_device_drm EGL_EXT_device_drm_render_node"

static device_t devices[] = {
    { "EGL_NV_device_cuda", NULL, NULL },
    { DRM, "/dev/dri/card0", "/dev/dri/renderD128" },
    { DRM, "/dev/dri/card1", "/dev/dri/renderD129" },
    { "EGL_MESA_device_software EGL_EXT_device_drm_render_node", NULL, NULL },
};

static const char *
query_string (G_GNUC_UNUSED EGLDisplay display, G_GNUC_UNUSED EGLint name)
{
    return "EGL_EXT_platform_base EGL_EXT_platform_device EGL_EXT_device_base";
}

static EGLBoolean
query_devices (G_GNUC_UNUSED EGLint room, EGLDeviceEXT *list, EGLint *count)
{
    for (*count = 0; *count < (EGLint) G_N_ELEMENTS (devices); ++*count)
        list[*count] = &devices[*count];
    return EGL_TRUE;
}

static const char *
query_device_string (EGLDeviceEXT handle, EGLint name)
{
    const device_t *device = handle;
    return name == EGL_EXTENSIONS            ? device->extensions
           : name == EGL_DRM_DEVICE_FILE_EXT ? device->card
                                             : device->node;
}

/* Returns the path, whose folder now exists. */
static char *
make_path (const char *device, const char *name)
{
    char *path = g_build_filename (cg_pci_folder, device, name, NULL);
    g_autofree char *folder = g_path_get_dirname (path);
    g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
    return path;
}

static void
write_attribute (const char *device, const char *name, const char *text)
{
    g_autofree char *path = make_path (device, name);
    g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
add_gpu (const char *device, const char *driver, const char *node, const char *boot_vga)
{
    write_attribute (device, "class", boot_vga ? "0x030000\n" : "0x030200\n");
    write_attribute (device, "power/runtime_status", "suspended\n");
    if (boot_vga)
        write_attribute (device, "boot_vga", boot_vga);
    if (node)
        write_attribute (device, node, "");
    g_autofree char *link = make_path (device, "driver");
    g_autofree char *target = g_strconcat ("../../../bus/pci/drivers/", driver, NULL);
    g_assert_no_errno (symlink (target, link));
}

/* `expected` has a letter for each device's rank. */
static void
check_ranks (const char *choice, const char *expected)
{
    cg_egl = (cg_egl_t){ .QueryString = query_string,
                         .QueryDevicesEXT = query_devices,
                         .QueryDeviceStringEXT = query_device_string };
    g_auto (cg_sleepers_t) sleepers = cg_sleepers_find ();
    cg_candidate_t candidates[CG_MAX_DEVICES + 1];
    cg_error_t error = { 0 };
    char ranks[CG_MAX_DEVICES + 2] = "";
    int count = cg_candidates_find (candidates, choice, &sleepers, &error);
    for (int i = 0; i < count; i++)
        ranks[i] = "cazs-"[candidates[i].rank];
    g_assert_cmpstr (ranks, ==, expected);
}

static void
test_sleepers (void)
{
    add_gpu ("0000:00:02.0", "i915", "drm/card1", "1\n");
    check_ranks (NULL, "aaas");
    add_gpu ("0000:03:00.0", "amdgpu", "drm/renderD128", "0\n");
    check_ranks (NULL, "azas");
    add_gpu ("0000:01:00.0", "nvidia", NULL, NULL);
    check_ranks (NULL, "zzas");
    write_attribute ("0000:03:00.0", "power/runtime_status", "active\n");
    check_ranks (NULL, "zaas");
    write_attribute ("0000:01:00.0", "class", "0x040300\n");
    check_ranks (NULL, "aaas");
}

static void
test_choice (void)
{
    add_gpu ("0000:03:00.0", "amdgpu", "drm/card0", "0\n");
    check_ranks ("0", "c---");
    check_ranks ("3", "---c");
    check_ranks ("4", "----");
    check_ranks ("/dev/dri/card0", "-c--");
    check_ranks ("renderD129", "--c-");
    g_autofree char *link = make_path ("by-path", "pci-0000:00:02.0-card");
    g_assert_no_errno (symlink ("../card1", link));
    check_ranks (link, "--c-");
}

static void
test_auto_leaves_nvidia_asleep (void)
{
    if (!fixture_in_subprocess ())
        return;
    add_gpu ("0000:01:00.0", "nvidia", NULL, NULL);
    cgrad_backend_start (CGRAD_BACKEND_AUTO);
    g_assert_false (cg_gpu_may_be_hardware ());
    g_assert_true (cg_egl.QueryString == NULL);
    fixture_draw_all ();
}

static void
test_first_device (void)
{
    if (!fixture_in_subprocess ())
        return;
    g_setenv ("CGRAD_DEVICE", "0", TRUE);
    g_assert_true (g_pattern_match_simple ("EGL device 0 (*), in use*", cg_gpu_describe ()));
    fixture_draw_all ();
}

static void
test_absent_device (void)
{
    if (!fixture_in_subprocess ())
        return;
    g_setenv ("CGRAD_DEVICE", "card99", TRUE);
    const uint32_t seed = 1;
    cg_dispatch_t dispatch = fixture_dispatch (SMALL, &seed);
    fixture_check_failure (&dispatch, CGRAD_STATUS_NO_DEVICE,
                           "no usable EGL device for CGRAD_DEVICE=card99; there is EGL device 0 *");
}

/* Gives each test a folder of PCI devices of its own. */
static void
run_in_new_folder (const void *test)
{
    g_autofree char *folder = g_dir_make_tmp ("cgrad-pci-XXXXXX", NULL);
    cg_pci_folder = folder;
    (*(const GTestFunc *) test) ();
    g_autofree char *quoted = g_shell_quote (folder);
    g_autofree char *command = g_strconcat ("rm -r ", quoted, NULL);
    g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, NULL, NULL));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_data_func ("/devices/sleepers", &(GTestFunc){ test_sleepers }, run_in_new_folder);
    g_test_add_data_func ("/devices/choice", &(GTestFunc){ test_choice }, run_in_new_folder);
    g_test_add_data_func ("/devices/auto-leaves-nvidia-asleep",
                          &(GTestFunc){ test_auto_leaves_nvidia_asleep }, run_in_new_folder);
    g_test_add_func ("/devices/first", test_first_device);
    g_test_add_func ("/devices/absent", test_absent_device);
    return g_test_run ();
}
