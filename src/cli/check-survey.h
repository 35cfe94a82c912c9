/* The installed cairo, checked on one gradient of each class. */
#pragma once

#include "cli/failure.h"

/* Prints the table. */
bool cg_check_survey (GError **error);
