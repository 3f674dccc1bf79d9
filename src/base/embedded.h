/* Files that the build links into a program; tools/embed.sh writes the tables. */
#pragma once

#include "base/text.h"

/* A table ends with an entry that has no name. */
typedef struct {
    const char *name;
    Text contents;
} Embedded;
