/* The campaign that the level is in: starts it, orders its levels, moves between them, and exports it. */
#pragma once

#include "plan/editor/files.h"

void binder_ask(Files *files);
/* Copies a link that holds the level. One with art of its own is exported as an archive instead. */
bool binder_share(Files *files, Buffer *link);
