/* Finds an item by its section and its name, whatever the case. */
#pragma once

#include "base/table.h"
#include "level/fields.h"

typedef struct {
    Table keys;
    Ints items; /* for each key */
} NameTable;

NameTable name_table(void);
void name_table_free(NameTable *names);
/* False if that section has the name already. */
bool name_table_add(NameTable *names, int section, Text name, int item);
/* The item, or NONE. */
int name_table_find(const NameTable *names, int section, Text name);
/* Shows it every name of one section. */
void name_table_suggest(const NameTable *names, int section, Suggestion *suggestion);
