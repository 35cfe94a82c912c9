#include "cli/check-survey.h"

#include "cli/geometry.h"

#include <stdio.h>
#include <string.h>

#define HEIGHT 48
#define CIRCLES(...) .geometry = { CG_GEOMETRY_CIRCLES, __VA_ARGS__ }

/* Each is padded, from red at 0 to blue. A field left at 0 has the default that its note gives. */
typedef struct {
    const char *name;
    cg_geometry_t geometry;
    double scale;   /* 1 */
    double shift;   /* Along x, in pixels. */
    double blue_at; /* 1 */
    int width;      /* 64 */
} sample_t;

static const sample_t samples[] = {
    { "Concentric", CIRCLES (32, 24, 4, 32, 24, 20) },
    { "Offset inside", CIRCLES (26, 20, 3, 32, 24, 20) },
    { "Tangent on the grid", CIRCLES (20, 24, 5, 32, 24, 17) },
    { "Overlapping", CIRCLES (24, 24, 10, 38, 24, 15) },
    { "Separate", CIRCLES (14, 24, 4, 44, 24, 12) },
    { "Equal radii", CIRCLES (16, 24, 10, 48, 24, 10) },
    { "Equal circles", CIRCLES (32, 24, 10, 32, 24, 10) },
    { "Tangent off the grid", CIRCLES (20, 24, 5, 27.2, 33.6, 17) },
    { "Nearly equal circles", CIRCLES (32, 24, 10, 32, 24, 10.000005) },
    { "Area past 32767", CIRCLES (3200, 2400, 0, 3200, 2400, 2000), .scale = 0.01, .width = 328 },
    { "Translation by 40000", CIRCLES (0, 0, 0, 0, 0, 20), .shift = -40000 },
    { "Scale of 1e4", CIRCLES (32e-4, 24e-4, 0, 32e-4, 24e-4, 20e-4), .scale = 1e4 },
    { "Scale of 1e6", CIRCLES (32e-6, 24e-6, 0, 32e-6, 24e-6, 20e-6), .scale = 1e6 },
    { "Centre 1e6 away", CIRCLES (1e6 + 32, 24, 0, 1e6 + 32, 24, 20), .shift = -1e6 },
    { "Radius of 1e6", CIRCLES (32, 24, 0, 32, 24, 1e6), .blue_at = 32e-6 },
    { "Zero-length linear", .geometry = { CG_GEOMETRY_LINE, 32, 24, 0, 32, 24, 0 } },
};

static cgrad_radial_check_t *
check_sample (const sample_t *sample)
{
    cairo_pattern_t *pattern = cg_geometry_create_pattern (&sample->geometry);
    cairo_pattern_add_color_stop_rgb (pattern, 0, 1, 0, 0);
    cairo_pattern_add_color_stop_rgb (pattern, sample->blue_at > 0 ? sample->blue_at : 1, 0, 0, 1);

    double scale = sample->scale > 0 ? sample->scale : 1;
    cairo_matrix_t matrix = { .xx = scale, .yy = scale, .x0 = sample->shift };
    cgrad_radial_check_t *check =
        cgrad_radial_check_create (pattern, &matrix, sample->width ? sample->width : 64, HEIGHT);
    cairo_pattern_destroy (pattern);
    return check;
}

/* A cause's name is the part of its line before the colon. */
static void
print_row (const char *name, const cgrad_radial_check_t *check)
{
    size_t wrong = cgrad_radial_check_get_wrong_pixels (check);
    const char *cause = cgrad_radial_cause_to_string (cgrad_radial_check_get_cause (check));
    printf ("%-22s%-12s%-7s%6zu%7.1f  %.*s\n", name,
            cgrad_radial_kind_to_string (cgrad_radial_check_get_kind (check)),
            wrong ? "WRONG" : "right", wrong,
            cgrad_radial_check_get_worst_error (check, NULL, NULL), (int) strcspn (cause, ":"),
            cause);
}

bool
cg_check_survey (GError **error)
{
    printf ("cairo %s against the HTML canvas rule: wrong pixels, worst error of 255\n\n"
            "%-22s%-12s%-7s%6s%7s  %s\n",
            cairo_version_string (), "Class", "Geometry", "Result", "Pixels", "Worst", "Cause");

    bool checked = true;
    for (size_t i = 0; checked && i < G_N_ELEMENTS (samples); i++) {
        cgrad_radial_check_t *check = check_sample (&samples[i]);
        checked = cgrad_radial_check_status (check) == CGRAD_STATUS_SUCCESS ||
                  cg_fail (error, CG_FAILURE_RUN, "%s", cgrad_radial_check_get_message (check));
        if (checked)
            print_row (samples[i].name, check);
        cgrad_radial_check_destroy (check);
    }
    return checked;
}
