/* A run as text, with everything by name, so that it can be put back into the same level or a changed one.
 * See docs/formats.md. */
#pragma once

#include "base/ini.h"
#include "sim/run.h"

/* Appends the sections that hold the state and the explored map, and then [end]. */
void snapshot_write(const Run *run, Buffer *out);

/* Reads as far as [end] into a run that has just begun. In the level that it was written from, the state is
 * exactly what it was. In a `changed` one it keeps all that still exists: an NPC that has lost its ground
 * starts afresh, and a player who has is `moved` to the bell. */
bool snapshot_read(IniReader *ini, bool changed, Run *run, bool *moved, Problems *problems);
