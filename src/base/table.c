#include "base/table.h"

#include "base/random.h"

const void *table_key(const Table *table, int number) {
    return table->keys + (size_t)number * table->key_size;
}

/* The slot that holds the key, or the empty one where it belongs. */
static int *slot_of(const Table *table, const void *key) {
    const size_t mask = (size_t)table->slot_count - 1;
    size_t at = hash_bytes(key, table->key_size) & mask;
    while (table->slots[at] && memcmp(table_key(table, table->slots[at] - 1), key, table->key_size) != 0)
        at = (at + 1) & mask;
    return &table->slots[at];
}

static void double_slots(Table *table) {
    free(table->slots);
    table->slot_count = table->slot_count ? table->slot_count * 2 : 32;
    table->slots = NEW(int, table->slot_count);
    for (int i = 0; i < table->count; i++)
        *slot_of(table, table_key(table, i)) = i + 1;
}

int table_find(const Table *table, const void *key) {
    return table->count ? *slot_of(table, key) - 1 : NONE;
}

int table_add(Table *table, const void *key) {
    if (table->count * 2 >= table->slot_count)
        double_slots(table);
    int *slot = slot_of(table, key);
    if (*slot == 0) {
        if (table->count == table->capacity)
            table->keys = memory_grow(table->keys, &table->capacity, table->count + 1, table->key_size);
        memcpy(table->keys + (size_t)table->count * table->key_size, key, table->key_size);
        *slot = ++table->count;
    }
    return *slot - 1;
}

bool table_insert(Table *table, const void *key) {
    const int before = table->count;
    return table_add(table, key) == before;
}

void table_free(Table *table) {
    free(table->keys);
    free(table->slots);
    *table = (Table){.key_size = table->key_size};
}
