/* Any text is a well-formed path of finite points, or an error with a message. */
#include "cli/path.h"
#include "fuzz/target.h"

#include <math.h>

static void
check_path (const cairo_path_data_t *data, guint n)
{
    static const int lengths[] = { [CAIRO_PATH_MOVE_TO] = 2,
                                   [CAIRO_PATH_LINE_TO] = 2,
                                   [CAIRO_PATH_CURVE_TO] = 4,
                                   [CAIRO_PATH_CLOSE_PATH] = 1 };
    g_assert_true (n == 0 || data->header.type == CAIRO_PATH_MOVE_TO);
    for (guint i = 0; i < n; i += data[i].header.length) {
        g_assert_cmpint (data[i].header.length, ==, lengths[data[i].header.type]);
        g_assert_cmpuint (i + data[i].header.length, <=, n);
        for (int j = 1; j < data[i].header.length; j++)
            g_assert_true (isfinite (data[i + j].point.x) && isfinite (data[i + j].point.y));
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
    g_autofree char *text = text_of (data, size);
    g_autoptr (GError) error = NULL;
    g_autoptr (GArray) path = cg_path_parse (text, &error);
    g_assert_true (!path != !error);
    if (path)
        check_path ((const cairo_path_data_t *) path->data, path->len);
    else
        check_message (CGRAD_STATUS_PARSE_ERROR, error->message);
    return 0;
}
