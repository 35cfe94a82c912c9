/* The table of times and errors. */
#include "bench/harness/runner.h"
#include "bench/harness/tables.h"
#include "gpu/device.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

/* Entrants take turns, so that a change in the machine's load or clock falls on all alike. A turn
 * lasts for at least one frame. */
#define ROUNDS 7
#define TURN_SECONDS 0.015

/* While others run, an entrant's threads fall asleep and its pools are trimmed. So a turn starts
 * with frames that do not count, but for one so long that this makes no difference. */
#define WARM_UP_FRAMES 2
#define WARM_UP_SECONDS 0.015
#define LONG_FRAME_SECONDS 0.2

/* A GPU that has rested for some seconds, as while a reference is computed, lowers its clock: an
 * H200 to a sixth. It takes a fifth of a second of work to raise it again. */
#define GPU_REST_SECONDS 1.0
#define GPU_WARM_UP_SECONDS 0.6

/* An entrant sits out later rounds once it has had this long, and enough for a median. */
#define ENTRANT_SECONDS 0.4
#define MIN_ROUNDS 3

typedef struct {
    cg_runner_t *runner;
    GArray *frame_seconds;
    double spent, last_end;
} lane_t;

typedef struct {
    cg_runner_t *runner;
    double median, worst_error;
} result_t;

cg_timing_options_t cg_timing_options;

double
cg_timing_now (void)
{
    struct timespec time;
    clock_gettime (CLOCK_MONOTONIC, &time);
    return (double) time.tv_sec + 1e-9 * (double) time.tv_nsec;
}

static double
time_frame (cg_runner_t *runner)
{
    double start = cg_timing_now ();
    cairo_surface_destroy (cg_runner_draw (runner));
    return runner->stage.own_seconds > 0 ? runner->stage.own_seconds : cg_timing_now () - start;
}

static void
raise_gpu_clock (const lane_t *lane)
{
    const cg_entrant_t *entrant = lane->runner->entrant;
    double start = cg_timing_now ();
    if (entrant->role == CG_ROLE_CGRAD && entrant->backend != CGRAD_BACKEND_CPU &&
        cg_gpu_is_running () && cg_gpu_may_be_hardware () &&
        start > lane->last_end + GPU_REST_SECONDS)
        while (cg_timing_now () < start + GPU_WARM_UP_SECONDS)
            time_frame (lane->runner);
}

static void
take_turn (lane_t *lane)
{
    cg_runner_take_turn (lane->runner);
    raise_gpu_clock (lane);
    double start = cg_timing_now (), seconds = time_frame (lane->runner);
    if (seconds > LONG_FRAME_SECONDS) {
        g_array_append_val (lane->frame_seconds, seconds);
    } else {
        for (int i = 1; i < WARM_UP_FRAMES || cg_timing_now () < start + WARM_UP_SECONDS; i++)
            time_frame (lane->runner);
        double end = cg_timing_now () + TURN_SECONDS;
        do {
            seconds = time_frame (lane->runner);
            g_array_append_val (lane->frame_seconds, seconds);
        } while (cg_timing_now () < end);
    }
    lane->last_end = cg_timing_now ();
    lane->spent += lane->last_end - start;
}

static bool
is_on_software_gpu (const cg_entrant_t *entrant)
{
    return entrant->backend == CGRAD_BACKEND_GPU && cg_gpu_traits ()->is_software;
}

/* A software renderer can take seconds a frame, and its time means little. */
static bool
wants_turn (const lane_t *lane, int round)
{
    int min_rounds = is_on_software_gpu (lane->runner->entrant) ? 1 : MIN_ROUNDS;
    return round < min_rounds || lane->spent < ENTRANT_SECONDS;
}

static int
compare_doubles (const void *a, const void *b)
{
    double x = *(const double *) a, y = *(const double *) b;
    return (x > y) - (x < y);
}

double
cg_timing_median (GArray *values)
{
    g_array_sort (values, compare_doubles);
    return g_array_index (values, double, values->len / 2);
}

void
cg_timing_race (cg_runner_t *runners, int n, double *medians)
{
    lane_t lanes[CG_MAX_ENTRANTS];
    for (int i = 0; i < n; i++)
        lanes[i] = (lane_t){ &runners[i], g_array_new (FALSE, FALSE, sizeof (double)), 0, 0 };

    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < n; i++)
            if (wants_turn (&lanes[i], round))
                take_turn (&lanes[i]);

    for (int i = 0; i < n; i++) {
        medians[i] = cg_timing_median (lanes[i].frame_seconds);
        if (cg_timing_options.takes_best)
            medians[i] = g_array_index (lanes[i].frame_seconds, double, 0);
        g_array_unref (lanes[i].frame_seconds);
    }
}

/* In levels of 255, in the order of a pixel's bytes from the lowest. */
typedef struct {
    float level[4];
    bool judged;
} expected_t;

static expected_t *
create_expected (const cg_suite_t *suite, const cg_bench_scene_t *scene)
{
    expected_t *pixels = g_new0 (expected_t, (size_t) scene->width * scene->height);
    for (int y = 0; y < scene->height; y++) {
        for (int x = 0; x < scene->width; x++) {
            cgrad_color_t c;
            if (suite->reference (scene, x + 0.5, y + 0.5, &c))
                pixels[y * scene->width + x] = (expected_t){
                    { (float) (255 * c.blue), (float) (255 * c.green), (float) (255 * c.red),
                      (float) (255 * c.alpha) },
                    true,
                };
        }
    }
    return pixels;
}

static double
worst_error (cairo_surface_t *picture, const cg_bench_scene_t *scene, const expected_t *expected)
{
    cairo_surface_flush (picture);
    const uint8_t *data = cairo_image_surface_get_data (picture);
    ptrdiff_t stride = cairo_image_surface_get_stride (picture);

    float worst = -1; /* Stays so if no pixel is judged. */
    for (int y = 0; y < scene->height; y++) {
        const uint32_t *row = (const uint32_t *) (data + y * stride);
        for (int x = 0; x < scene->width; x++, expected++) {
            for (int i = 0; expected->judged && i < 4; i++) {
                float error = fabsf ((float) (row[x] >> 8 * i & 0xff) - expected->level[i]);
                worst = MAX (worst, error);
            }
        }
    }
    return worst;
}

static void
write_picture (cairo_surface_t *picture, const cg_runner_t *runner)
{
    g_autofree char *name =
        g_strdup_printf ("%s - %s.png", runner->stage.scene->name, runner->entrant->name);
    g_autofree char *path =
        g_build_filename (cg_timing_options.pictures, g_strdelimit (name, "/", '_'), NULL);
    cairo_status_t status = cairo_surface_write_to_png (picture, path);
    if (status)
        fprintf (stderr, "cgrad-bench: %s: %s\n", path, cairo_status_to_string (status));
}

/* The frame that is judged is also the warm-up: it starts threads and compiles shaders. */
static void
judge (const cg_suite_t *suite, const cg_bench_scene_t *scene, result_t *results, int n)
{
    expected_t *expected = suite->reference ? create_expected (suite, scene) : NULL;
    for (result_t *result = results; result < results + n; result++) {
        cg_scene_clear_target (scene, cairo_get_target (result->runner->stage.cr));
        cg_runner_take_turn (result->runner);
        result->runner->stage.judged = true;
        cairo_surface_t *picture = cg_runner_draw (result->runner);
        result->runner->stage.judged = false;
        result->worst_error = expected ? worst_error (picture, scene, expected) : -1;
        if (cg_timing_options.pictures)
            write_picture (picture, result->runner);
        cairo_surface_destroy (picture);
    }
    g_free (expected);
}

void
cg_timing_print_figure (double value, const char *suffix)
{
    int decimals = (int) CLAMP (2 - floor (log10 (value)), 0, 6);
    printf (" %.*f%s |", decimals, value, suffix);
}

static const char *
remark (const cg_runner_t *runner)
{
    const cg_entrant_t *entrant = runner->entrant;
    if (entrant->role != CG_ROLE_CGRAD || entrant->backend == CGRAD_BACKEND_CPU)
        return "";
    if (entrant->backend == CGRAD_BACKEND_GPU)
        return is_on_software_gpu (entrant) ? " (software renderer: no GPU figure)" : "";
    return cgrad_get_last_backend (runner->stage.cr) == CGRAD_BACKEND_GPU ? " (chose the GPU)"
                                                                          : " (chose the CPU)";
}

static const result_t *
find_result (const result_t *results, int n, const cg_entrant_t *entrant)
{
    for (int i = 0; i < n; i++)
        if (results[i].runner->entrant == entrant)
            return &results[i];
    return NULL;
}

static void
print_row (const cg_suite_t *suite, const result_t *results, int n, int row)
{
    const result_t *result = &results[row];
    const cg_entrant_t *entrant = result->runner->entrant;
    const cg_bench_scene_t *scene = result->runner->stage.scene;

    printf ("| %s | %s%s |", row ? "" : scene->name, entrant->name, remark (result->runner));
    cg_timing_print_figure (1e3 * result->median, "");
    cg_timing_print_figure (1e9 * result->median / suite->area (scene), "");
    if (entrant->role == CG_ROLE_FLOOR || entrant->unjudged || entrant->partial ||
        result->worst_error < 0)
        printf (" |");
    else
        printf (" %.2f |", result->worst_error);

    bool compared = entrant->role == CG_ROLE_CGRAD && !entrant->partial;
    const result_t *baseline = find_result (results, n, suite->baseline);
    if (compared && baseline)
        printf (" %.2f |", 1e3 * (result->median - baseline->median));
    else if (suite->baseline)
        printf (" |");

    for (int i = 0; i < CG_MAX_COLUMNS && suite->columns[i]; i++) {
        const result_t *peer = find_result (results, n, suite->columns[i]);
        if (compared && peer)
            cg_timing_print_figure (peer->median / result->median, "×");
        else
            printf (" |");
    }
    printf ("\n");
}

void
cg_timing_print_head (const cg_suite_t *suite)
{
    printf ("Times are %s, on one core unless stated. The error is the worst, in levels of "
            "255, against a\nfloat64 formula. A ratio is the other's time over cgrad's, so more is "
            "faster.\n\n"
            "| Work | Drawn by | ms | ns a pixel | Error |",
            cg_timing_options.takes_best ? "the best" : "medians");
    g_autoptr (GString) rule = g_string_new ("|---|---|--:|--:|--:|");
    if (suite->baseline) {
        printf (" Own ms |");
        g_string_append (rule, "--:|");
    }
    for (int i = 0; i < CG_MAX_COLUMNS && suite->columns[i]; i++) {
        printf (" vs %s |", suite->columns[i]->name);
        g_string_append (rule, "--:|");
    }
    printf ("\n%s\n", rule->str);
}

void
cg_timing_print_scene (const cg_suite_t *suite, const cg_bench_scene_t *scene)
{
    cairo_surface_t *target = cg_scene_create_target (scene);
    cg_runner_t runners[CG_MAX_ENTRANTS];
    result_t results[CG_MAX_ENTRANTS] = { 0 };
    int n = 0;
    for (int i = 0; i < CG_MAX_ENTRANTS && scene->entrants[i]; i++) {
        if (cg_entrant_is_available (scene->entrants[i])) {
            cg_runner_init (&runners[n], scene->entrants[i], scene, target);
            results[n].runner = &runners[n];
            n++;
        }
    }

    double medians[CG_MAX_ENTRANTS];
    judge (suite, scene, results, n);
    cg_timing_race (runners, n, medians);

    for (int i = 0; i < n; i++)
        results[i].median = medians[i];
    for (int i = 0; i < n; i++)
        print_row (suite, results, n, i);
    for (int i = 0; i < n; i++)
        cg_runner_clear (&runners[i]);
    cairo_surface_destroy (target);
}
