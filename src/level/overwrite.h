/* What an output may replace. */
#pragma once

#include "base/problems.h"

typedef enum { OUTPUT_OTHER, OUTPUT_LEVEL } OutputKind;

/* An output never replaces one of the `inputs`, which are paths a line each, and only a level replaces a
 * level. */
bool may_overwrite(const char *path, OutputKind kind, Text inputs, Problems *problems);
