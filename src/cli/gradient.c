/* cgrad linear and cgrad radial: a gradient between two points or circles, over the picture. */
#include "cli/command.h"
#include "cli/geometry.h"
#include "cli/picture.h"
#include "cli/ramp.h"

static char **words;

static const GOptionEntry linear_options[] = { CG_GEOMETRY_ARGUMENT (&words, CG_LINE), { 0 } };
static const GOptionEntry radial_options[] = { CG_GEOMETRY_ARGUMENT (&words, CG_CIRCLES), { 0 } };

static bool
run (cg_geometry_kind_t shape, GError **error)
{
    cg_geometry_t g;
    cg_command_picture_t picture;
    if (!cg_geometry_read (words, shape, &g, error) || !cg_picture_read (&picture, error))
        return false;

    cgrad_ramp_t *ramp = cg_ramp_from_options (error);
    if (!ramp)
        return false;

    cgrad_source_t *source =
        shape == CG_GEOMETRY_LINE
            ? cgrad_source_create_linear (g.x0, g.y0, g.x1, g.y1, ramp)
            : cgrad_source_create_radial (g.x0, g.y0, g.r0, g.x1, g.y1, g.r1, ramp);
    bool drawn = cg_picture_draw (&picture, cg_picture_paint, NULL, source, error);
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (ramp);
    return drawn;
}

static bool
run_linear (GError **error)
{
    return run (CG_GEOMETRY_LINE, error);
}

static bool
run_radial (GError **error)
{
    return run (CG_GEOMETRY_CIRCLES, error);
}

const cg_command_t cg_command_linear = {
    .name = "linear",
    .summary = "Draw a linear gradient",
    .details = "The ramp runs from the point X0,Y0 to the point X1,Y1.\n"
               "\n" CG_RAMP_HELP "\n"
               "Examples:\n"
               "  cgrad linear 0,0,500,500 --ramp 'in oklab, gold, crimson' -o out.png\n"
               "  cgrad linear 0,0,20,20 --ramp 'gold 50%, black 50%' --extend repeat \\\n"
               "      --size 600x80 -o tape.png\n",
    .options = { cg_ramp_options, linear_options, cg_picture_options },
    .run = run_linear,
};

const cg_command_t cg_command_radial = {
    .name = "radial",
    .summary = "Draw a radial gradient between two circles",
    .details = "The ramp runs from the circle of radius R0 round X0,Y0 to that of radius R1\n"
               "round X1,Y1, as on an HTML canvas. Unless one circle lies inside the other,\n"
               "they paint only a cone.\n"
               "\n" CG_RAMP_HELP "\n"
               "Examples:\n"
               "  cgrad radial 250,250,0,250,250,250 --ramp magma -o out.png\n"
               "  cgrad radial 190,170,10,250,250,200 --ramp 'white, teal' -o ball.png\n"
               "  cgrad radial 120,250,30,340,250,110 --ramp viridis --extend none -o cone.png\n",
    .options = { cg_ramp_options, radial_options, cg_picture_options },
    .run = run_radial,
};
