/* cgrad sweep: a sweep gradient that fills the picture. */
#include "cli/command.h"
#include "cli/picture.h"
#include "cli/ramp.h"
#include "cli/value.h"

static struct {
    char *center, *start_angle, *end_angle, *seam;
} typed;

static const GOptionEntry options[] = {
    CG_OPTION ("center", 0, &typed.center, "X,Y", "Centre (default: 50%,50%)"),
    { "centre", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &typed.center, NULL, NULL },
    CG_OPTION ("start-angle", 0, &typed.start_angle, "ANGLE", "Where the ramp starts (default: 0)"),
    CG_OPTION ("end-angle", 0, &typed.end_angle, "ANGLE", "Where it ends (default: a turn later)"),
    CG_OPTION ("seam", 0, &typed.seam, "ANGLE", "Where the turn that shows starts (Skia: 0)"),
    { 0 },
};

static bool
run (GError **error)
{
    cg_command_picture_t picture;
    if (!cg_picture_read (&picture, error))
        return false;

    cg_pair_t center = { picture.size.x / 2, picture.size.y / 2 };
    double start = 0;
    if (!cg_read_point ("--center", typed.center, picture.size, &center, error) ||
        !cg_read_angle ("--start-angle", typed.start_angle, &start, error))
        return false;

    double end = start + 2 * G_PI, seam = 0;
    if (!cg_read_angle ("--end-angle", typed.end_angle, &end, error) ||
        !cg_read_angle ("--seam", typed.seam, &seam, error))
        return false;

    cgrad_ramp_t *ramp = cg_ramp_from_options (error);
    if (!ramp)
        return false;

    cgrad_source_t *source = cgrad_source_create_sweep (center.x, center.y, start, end, ramp);
    if (typed.seam)
        cgrad_source_set_seam (source, seam);
    bool drawn = cg_picture_draw (&picture, cg_picture_paint, NULL, source, error);
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (ramp);
    return drawn;
}

const cg_command_t cg_command_sweep = {
    .name = "sweep",
    .summary = "Draw a sweep (conic) gradient",
    .details = "Angles run clockwise from three o'clock, as cairo's do. They are in degrees\n"
               "unless they end in rad, grad or turn.\n"
               "\n" CG_RAMP_HELP "\n"
               "Examples:\n"
               "  cgrad sweep --ramp 'lime, red' --size 500x500 -o out.png\n"
               "  cgrad sweep --ramp viridis --start-angle -90 --scale 2 -o clock.png\n"
               "  cgrad sweep --ramp 'in oklch longer hue, red, red' -o wheel.png\n"
               "  cgrad sweep --ramp 'gold 50%, tomato 50%' --end-angle 20 --extend repeat \\\n"
               "      --center 50%,100% --size 800x400 -o rays.png\n",
    .options = { cg_ramp_options, options, cg_picture_options },
    .run = run,
};
