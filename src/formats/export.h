/* Writes a level in another format. */
#pragma once

#include "formats/open.h"

typedef struct {
    const char *name, *extensions;
    bool blocks; /* it has no thin walls, but marks the start and exits */
    void (*write)(const Plan *plan, const Places *ends,
                  Buffer *out); /* nullptr for level text; the start comes first */
    bool is_link;
} Exporter;

extern const Exporter EXPORTERS[];
extern const int EXPORTER_COUNT;

/* nullptr if there is none. */
const Exporter *exporter_named(Text name);
const Exporter *exporter_for_path(const char *path);
/* Warns of all that the format cannot hold. */
bool level_export(const LevelFile *file, const Exporter *exporter, Buffer *out, Problems *problems);
