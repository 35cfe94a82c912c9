/* Threads that draw at once get the pixels that one thread does. */
#include "scenes.h"

#include "base/pool.h"

#include <pthread.h>

#define N_THREADS 8
#define SMALL 72

typedef struct {
    cgrad_backend_t backend;
    int size;
    way_t n_ways;
} plan_t;

typedef struct {
    plan_t plan;
    scene_t scene;
    cgrad_ramp_t *ramp; /* Unused so far, so that threads race to fill its caches. */
    pthread_barrier_t start;
} round_t;

typedef struct {
    round_t *round;
    cgrad_source_t *source; /* A reference to the shared one, or NULL for the thread's own. */
    way_t way;
    cairo_t *result;
} artist_t;

static void *
draw (void *data)
{
    artist_t *artist = data;
    round_t *round = artist->round;
    pthread_barrier_wait (&round->start);
    g_autoptr (cgrad_source_t) source =
        artist->source ? artist->source
                       : scene_create (round->scene, round->ramp, round->plan.size);
    artist->result =
        scene_draw (round->scene, source, artist->way, round->plan.backend, round->plan.size);
    return NULL;
}

/* The threads go first, so that they are also the ones to start the pool and the device. */
static void
run_round (plan_t plan, scene_t scene, bool shares)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (SCENE_RAMP);
    round_t round = { .plan = plan, .scene = scene, .ramp = ramp };
    pthread_barrier_init (&round.start, NULL, N_THREADS + 1);
    cgrad_source_t *shared = shares ? scene_create (scene, ramp, plan.size) : NULL;

    artist_t artists[N_THREADS];
    GThread *threads[N_THREADS];
    for (int i = 0; i < N_THREADS; i++) {
        artists[i] = (artist_t){ &round, cgrad_source_reference (shared), i % plan.n_ways, NULL };
        threads[i] = g_thread_new ("artist", draw, &artists[i]);
    }
    cgrad_source_destroy (shared); /* The last thread to finish frees it. */
    pthread_barrier_wait (&round.start);
    for (int i = 0; i < N_THREADS; i++)
        g_thread_join (threads[i]);
    pthread_barrier_destroy (&round.start);

    cg_pool_set_threads (1);
    g_autoptr (cgrad_source_t) source = scene_create (scene, ramp, plan.size);
    for (way_t way = 0; way < plan.n_ways; way++) {
        g_autoptr (cairo_t) expected = scene_draw (scene, source, way, plan.backend, plan.size);
        for (int i = way; i < N_THREADS; i += plan.n_ways) {
            assert_same_picture (artists[i].result, expected);
            cairo_destroy (artists[i].result);
        }
    }
}

static void
run_rounds (plan_t plan, scene_t scene)
{
    for (int shares = 0; shares < 2; shares++) {
        cg_pool_set_threads (4);
        run_round (plan, scene, shares);
    }
}

static void
test_every_way (const void *backend)
{
    for (scene_t scene = 0; scene < N_SCENES; scene++)
        run_rounds ((plan_t){ GPOINTER_TO_INT (backend), SMALL, N_WAYS }, scene);
}

static void
test_large_on_cpu (void)
{
    for (scene_t scene = 0; !scene_has_glsl (scene); scene++)
        run_rounds ((plan_t){ CGRAD_BACKEND_CPU, THREADED_SIZE, WAY_VECTORS }, scene);
}

static void
test_large_on_gpu (void)
{
    run_rounds ((plan_t){ CGRAD_BACKEND_GPU, THREADED_SIZE, WAY_LAZY_PATTERN }, SCENE_SHADER);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_data_func ("/threads/cpu", GINT_TO_POINTER (CGRAD_BACKEND_CPU), test_every_way);
    g_test_add_data_func ("/threads/gpu", GINT_TO_POINTER (CGRAD_BACKEND_GPU), test_every_way);
    g_test_add_func ("/threads/large/cpu", test_large_on_cpu);
    g_test_add_func ("/threads/large/gpu", test_large_on_gpu);
    return g_test_run ();
}
