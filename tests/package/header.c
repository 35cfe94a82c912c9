/* cgrad.h needs no other include and links by its C names. Also built as C++. */
#include <cgrad.h>

#include <stdio.h>

int
main (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    cgrad_ramp_add_color_stop_rgb (ramp, 0, 1, 0, 0);
    cgrad_color_t color = cgrad_ramp_sample (ramp, 0);
    cgrad_ramp_destroy (ramp);

    printf ("1..1\n%s 1 /package/header\n", color.red == 1 && color.blue == 0 ? "ok" : "not ok");
    return 0;
}
