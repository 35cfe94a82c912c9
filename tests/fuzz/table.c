/* Any text is a table whose cells agree with their kinds, or an error with a message. */
#include "table/table.h"
#include "fuzz/target.h"

#include <math.h>

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
    g_autofree char *text = text_of (data, size);
    for (cg_table_shape_t shape = CG_TABLE_GRID; shape <= CG_TABLE_LIST; shape++) {
        g_autoptr (GError) error = NULL;
        g_autoptr (cg_table_t) table = cg_table_read (text, -1, shape, &error);
        g_assert_true (table ? !error : error && g_utf8_validate (error->message, -1, NULL));
        for (size_t i = 0; table && i < table->n_rows * table->n_columns; i++) {
            const cg_table_cell_t *cell = &table->cells[i];
            g_assert_true (g_utf8_validate (cell->text, -1, NULL));
            g_assert_true (cell->kind == CG_TABLE_NUMBER || isnan (cell->number));
        }
    }
    return 0;
}
