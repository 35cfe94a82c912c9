/* A user's program. It succeeds if a sweep has the right colour a quarter of the way round. */
#include <cgrad.h>
#include <stdint.h>
#include <stdlib.h>

int
main (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("black, white");
    cgrad_source_t *sweep = cgrad_source_create_sweep (0.5, -9, 0, 6.283185307179586, ramp);
    cairo_surface_t *image = cgrad_source_render (sweep, NULL, NULL, 1, 1);
    const uint32_t *pixel = (const uint32_t *) cairo_image_surface_get_data (image);
    int right = pixel && abs ((int) (*pixel & 255) - 64) <= 1;

    cairo_surface_destroy (image);
    cgrad_source_destroy (sweep);
    cgrad_ramp_destroy (ramp);
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
