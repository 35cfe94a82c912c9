/* Any text is a ramp that can be sampled and drawn, or an error with a message. */
#include "fuzz/target.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
    g_autofree char *text = text_of (data, size);
    cgrad_ramp_t *ramp = cgrad_ramp_parse (text);
    check_message (cgrad_ramp_status (ramp), cgrad_ramp_get_message (ramp));
    for (int i = -1; i <= 9; i++)
        check_color (cgrad_ramp_sample (ramp, i / 8.0));

    cgrad_source_t *source = cgrad_source_create_linear (1, 0, 15, 1, ramp);
    check_message (cgrad_source_status (source), cgrad_source_get_message (source));
    g_assert_cmpint (check_render (source, NULL, 16, 2), ==, cgrad_source_status (source));
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (ramp);
    return 0;
}
