/* A program with MSVC's ABI, in C or C++, which succeeds if the DLL agrees with it on structs and
 * doubles. It has no C runtime, since Microsoft's is not at hand. */
#include <cgrad.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Code that uses floats refers to this symbol of the runtime. */
int _fltused;

int
start (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("black, white");
    cgrad_color_t color = cgrad_ramp_sample (ramp, 1);
    cgrad_source_t *sweep = cgrad_source_create_sweep (0.5, -9, 0, 6.283185307179586, ramp);
    const unsigned char *blue =
        cairo_image_surface_get_data (cgrad_source_render (sweep, NULL, NULL, 1, 1));
    return !(color.green > 0.999 && color.alpha == 1 && blue && *blue >= 63 && *blue <= 65);
}

#ifdef __cplusplus
}
#endif
