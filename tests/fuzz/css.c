/* Any text is a CSS background that can be drawn, or an error with a message. */
#include "fuzz/target.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
    static const cgrad_point_t boxes[] = { { 12, 8 }, { 300, 200 }, { 1e-9, 1e9 }, { 1e9, 1 } };
    cgrad_point_t box = boxes[size % G_N_ELEMENTS (boxes)];
    g_autofree char *text = text_of (data, size);
    cgrad_source_t *source = cgrad_source_create_from_css (text, box.x, box.y);
    check_message (cgrad_source_status (source), cgrad_source_get_message (source));
    check_render (source, NULL, 12, 8);
    cgrad_source_destroy (source);
    return 0;
}
