/* Which columns of a table make a line. */
#pragma once

#include "cli/failure.h"
#include "table/table.h"

typedef enum {
    CG_ROLE_X,
    CG_ROLE_Y,
    CG_ROLE_VALUE,
    CG_ROLE_WIDTH,
    CG_N_ROLES
} cg_column_role_t;

#define CG_NO_COLUMN (-1)

typedef struct {
    gssize index[CG_N_ROLES]; /* From 0, or CG_NO_COLUMN. There is always one for y. */
    bool is_geographic;       /* The header calls x longitude and y latitude. */
} cg_columns_t;

extern const GOptionEntry cg_column_options[];

/* Whether the user gave any of those options. */
bool cg_columns_are_given (void);

/* Fills in `columns` from the options and the header. Each has only numbers and gaps, and
 * only values can be infinite. */
bool cg_columns_choose (const cg_table_t *table, cg_columns_t *columns, GError **error);
