/* A hash table that numbers its keys 0, 1, 2... in the order they were added. Callers keep their values in
 * arrays under the same numbers. Keys are compared byte by byte, so they must have no padding. */
#pragma once

#include "base/array.h"

typedef struct {
    size_t key_size;
    char *keys;
    int count, capacity;
    int *slots; /* a key's number plus one, or 0 */
    int slot_count;
} Table;

#define TABLE_OF(Key) ((Table){.key_size = sizeof(Key)})

/* The key's number, or NONE. */
int table_find(const Table *table, const void *key);
/* The key's number, old or new. */
int table_add(Table *table, const void *key);
/* Adds the key, and tells whether it is new. */
bool table_insert(Table *table, const void *key);
/* Valid until the next key is added. */
const void *table_key(const Table *table, int number);
/* Leaves it empty and ready for use. */
void table_free(Table *table);
