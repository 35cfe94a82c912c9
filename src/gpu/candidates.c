#include "gpu/candidates.h"

/* Of EGL_EXT_device_drm_render_node, which is newer than some systems' headers. */
#define RENDER_NODE_FILE 0x3377

/* Follows one link, such as those in /dev/dri/by-path. A bare "card1" will do too. */
static bool
names_file (const char *choice, const char *file)
{
    g_autofree char *target = g_file_read_link (choice, NULL);
    g_autofree char *wanted = g_path_get_basename (target ? target : choice);
    g_autofree char *name = file ? g_path_get_basename (file) : NULL;
    return g_strcmp0 (wanted, name) == 0;
}

static const char *
query_file (EGLDeviceEXT device, const char *extensions, const char *extension, EGLint name)
{
    return cg_has_extension (extensions, extension) ? cg_egl.QueryDeviceStringEXT (device, name)
                                                    : NULL;
}

static cg_candidate_t
inspect_device (EGLDeviceEXT device, int index, const char *choice, const cg_sleepers_t *sleepers)
{
    const char *extensions = cg_egl.QueryDeviceStringEXT (device, EGL_EXTENSIONS);
    const char *card =
        query_file (device, extensions, "EGL_EXT_device_drm", EGL_DRM_DEVICE_FILE_EXT);
    const char *node =
        query_file (device, extensions, "EGL_EXT_device_drm_render_node", RENDER_NODE_FILE);
    cg_candidate_t candidate = {
        .platform = EGL_PLATFORM_DEVICE_EXT,
        .device = device,
        .may_be_software = cg_has_extension (extensions, "EGL_MESA_device_software"),
    };

    /* NVIDIA's driver may have no DRM files. */
    bool is_asleep =
        card || node ? cg_sleepers_own (sleepers, card) || cg_sleepers_own (sleepers, node)
                     : sleepers->has_nvidia && cg_has_extension (extensions, "EGL_NV_device_cuda");
    const char *label = card ? card : node ? node : "hardware";
    g_snprintf (candidate.name, sizeof candidate.name, "EGL device %d (%s%s)", index,
                candidate.may_be_software ? "software" : label, is_asleep ? ", asleep" : "");

    if (choice) {
        bool is_chosen = g_ascii_string_to_signed (choice, 10, index, index, NULL, NULL) ||
                         names_file (choice, card) || names_file (choice, node);
        candidate.rank = is_chosen ? CG_RANK_CHOSEN : CG_RANK_PASSED_OVER;
    } else if (candidate.may_be_software) {
        candidate.rank = CG_RANK_SOFTWARE;
    } else {
        candidate.rank = is_asleep ? CG_RANK_ASLEEP : CG_RANK_AWAKE;
    }
    return candidate;
}

int
cg_candidates_find (cg_candidate_t candidates[CG_MAX_DEVICES + 1], const char *choice,
                    const cg_sleepers_t *sleepers, cg_error_t *error)
{
    const char *extensions = cg_egl.QueryString (EGL_NO_DISPLAY, EGL_EXTENSIONS);
    if (!cg_has_extension (extensions, "EGL_EXT_platform_base"))
        return 0;

    EGLDeviceEXT devices[CG_MAX_DEVICES];
    EGLint count = 0;
    bool can_list = cg_has_extension (extensions, "EGL_EXT_platform_device") &&
                    (cg_has_extension (extensions, "EGL_EXT_device_base") ||
                     cg_has_extension (extensions, "EGL_EXT_device_enumeration"));
    if (!can_list || !CG_EGL (error, QueryDevicesEXT, CG_MAX_DEVICES, devices, &count))
        count = 0;
    for (int i = 0; i < count; i++)
        candidates[i] = inspect_device (devices[i], i, choice, sleepers);

    if (!choice && cg_has_extension (extensions, "EGL_MESA_platform_surfaceless"))
        candidates[count++] = (cg_candidate_t){ .platform = EGL_PLATFORM_SURFACELESS_MESA,
                                                .name = "Mesa's surfaceless platform",
                                                .may_be_software = true,
                                                .rank = CG_RANK_SOFTWARE };
    return count;
}
