/* cgrad shader: a GLSL fragment shader that fills the picture, once or frame by frame. */
#include "cli/command.h"
#include "cli/frames.h"
#include "cli/glsl.h"
#include "cli/picture.h"
#include "cli/ramp.h"
#include "cli/uniforms.h"

#include <math.h>
#include <string.h>

#define DEFAULT_FPS 30
#define SECONDS_A_DAY 86400

/* Nine hours at the default rate. More is likelier a slip of the hand, and would fill a disk. */
#define MAX_FRAMES 1000000

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cgrad_source_t, cgrad_source_destroy)

static struct {
    char **files;
    char *time, *mouse, *frames, *fps;
} typed;

static const GOptionEntry options[] = {
    { G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &typed.files, NULL,
      "FILE" },
    CG_OPTION ("time", 't', &typed.time, "SECONDS", "u_time and iTime (default: 0)"),
    CG_OPTION ("mouse", 0, &typed.mouse, "X,Y", "u_mouse and iMouse, from the top left"),
    CG_OPTION ("frames", 0, &typed.frames, "N", "Write numbered frames, from --time on"),
    CG_OPTION ("fps", 0, &typed.fps, "RATE", "Frames a second (default: 30)"),
    { 0 },
};

typedef struct {
    double start, fps;
    int n_frames;
    double date[4]; /* iDate in the first frame: the year, month from 0, day, and seconds. */
} timing_t;

static bool
read_date (timing_t *timing, GError **error)
{
    g_autoptr (GArray) date = g_array_new (FALSE, FALSE, sizeof (double));
    if (!cg_uniforms_get_numbers ("iDate", date, error))
        return false;
    timing->date[3] = timing->start;
    if (date->len == G_N_ELEMENTS (timing->date))
        memcpy (timing->date, date->data, sizeof timing->date);
    else if (date->len > 0)
        return cg_fail (error, CG_FAILURE_USAGE,
                        "--set iDate: give the year, the month from 0, the day and the seconds");
    return true;
}

static bool
read_timing (timing_t *timing, GError **error)
{
    *timing = (timing_t){ .fps = DEFAULT_FPS, .n_frames = 1 };
    return cg_read_seconds ("--time", typed.time, &timing->start, error) &&
           cg_read_rate ("--fps", typed.fps, &timing->fps, error) &&
           cg_read_count ("--frames", typed.frames, MAX_FRAMES, &timing->n_frames, error) &&
           read_date (timing, error);
}

static void
set_number (cgrad_source_t *source, const char *name, double value)
{
    cgrad_source_set_uniform (source, name, &value, 1);
}

/* Shaders want it as they want gl_FragCoord: in pixels, from the bottom left. */
static bool
set_mouse (cgrad_source_t *source, const cg_command_picture_t *picture, GError **error)
{
    if (!typed.mouse)
        return true;

    cg_pair_t point;
    if (!cg_read_point ("--mouse", typed.mouse, picture->size, &point, error))
        return false;

    double scale = cg_picture_get_scale (picture);
    double x = point.x * scale, y = (picture->size.y - point.y) * scale;
    cgrad_source_set_uniform (source, "u_mouse", (double[]){ x, y }, 2);
    cgrad_source_set_uniform (source, "iMouse", (double[]){ x, y, x, y }, 4);
    return true;
}

static void
set_clock (cgrad_source_t *source, const timing_t *timing, int frame)
{
    /* iTime follows u_time. */
    set_number (source, "u_time", timing->start + frame / timing->fps);
    set_number (source, "iTimeDelta", 1 / timing->fps);
    set_number (source, "iFrameRate", timing->fps);
    set_number (source, "iFrame", frame);
}

/* Goes by the calendar, if `date` is in it. */
static void
add_days (double *date, double days)
{
    bool is_in_range = date[0] >= 1 && date[0] <= 9999 && date[1] >= 0 && date[1] < 12 &&
                       date[2] >= 1 && date[2] <= 31 && days <= G_MAXINT16;
    g_autoptr (GDateTime) first =
        is_in_range ? g_date_time_new_utc ((int) date[0], (int) date[1] + 1, (int) date[2], 0, 0, 0)
                    : NULL;
    g_autoptr (GDateTime) later = first ? g_date_time_add_days (first, (int) days) : NULL;
    if (!later) {
        date[2] += days;
        return;
    }
    date[0] = g_date_time_get_year (later);
    date[1] = g_date_time_get_month (later) - 1;
    date[2] = g_date_time_get_day_of_month (later);
}

static void
set_date (cgrad_source_t *source, const timing_t *timing, int frame)
{
    double date[4];
    memcpy (date, timing->date, sizeof date);
    date[3] += frame / timing->fps;
    double days = floor (date[3] / SECONDS_A_DAY) - floor (timing->date[3] / SECONDS_A_DAY);
    if (days > 0) {
        date[3] -= days * SECONDS_A_DAY;
        add_days (date, days);
    }
    cgrad_source_set_uniform (source, "iDate", date, G_N_ELEMENTS (date));
}

static bool
draw_frames (cgrad_source_t *source, const cg_command_picture_t *picture, const timing_t *timing,
             GError **error)
{
    g_auto (cg_progress_t) progress = cg_progress_begin (timing->n_frames);
    for (int i = 0; i < timing->n_frames; i++) {
        g_autofree char *path =
            typed.frames ? cg_frame_name (picture->path, i, error) : g_strdup (picture->path);
        cg_command_picture_t frame = *picture;
        frame.path = path;
        frame.quiet = i > 0;

        /* --set can hold any of the clock's names still, but only starts the date. */
        set_clock (source, timing, i);
        if (!path || !cg_uniforms_set_numbers (source, error))
            return false;
        set_date (source, timing, i);
        if (!cg_picture_draw (&frame, cg_picture_paint, NULL, source, error))
            return false;
        if (typed.frames)
            cg_progress_update (&progress, i + 1);
    }
    return true;
}

static bool
run (GError **error)
{
    if (!typed.files)
        return cg_fail (error, CG_FAILURE_USAGE, "the shader's file is missing; try taiji.glsl");
    if (typed.files[1])
        return cg_fail (error, CG_FAILURE_USAGE,
                        "'%s' follows the shader's file; put quotes round a value that has spaces",
                        typed.files[1]);

    cg_command_picture_t picture;
    timing_t timing;
    if (!cg_picture_read (&picture, error) || !read_timing (&timing, error))
        return false;

    g_auto (cg_shader_text_t) shader = { 0 };
    if (!cg_shader_text_read (&shader, typed.files[0], error))
        return false;

    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_shader (shader.text->str, picture.size.x, picture.size.y);
    return cg_glsl_compile (source, &shader, error) && set_mouse (source, &picture, error) &&
           cg_uniforms_set_samplers (source, error) &&
           draw_frames (source, &picture, &timing, error);
}

const cg_command_t cg_command_shader = {
    .name = "shader",
    .summary = "Draw a GLSL fragment shader",
    .details = "FILE is a shader in the style of the Book of Shaders, WebGL or Shadertoy; - is\n"
               "stdin. --set, --texture and --ramp may each be given many times. Unless\n"
               "--extend is given, textures repeat and ramps pad.\n"
               "\n"
               "With --frames, the output's name has %d or %04d for the number, from 0.\n"
               "\n" CG_RAMP_HELP "\n"
               "Examples:\n"
               "  cgrad shader taiji.glsl --time 2 -o out.png\n"
               "  cgrad shader bagua.glsl --set bars=4 --size 800 -o four.png\n"
               "  cgrad shader ripples.glsl --ramp colors=magma --mouse 30%,60% -o waves.png\n"
               "  cgrad shader taiji.glsl --frames 12 --fps 2 --size 128 -o turn-%04d.png\n",
    .options = { options, cg_number_options, cg_sampler_options, cg_picture_options },
    .run = run,
};
