#include "level/names.h"

typedef struct {
    uint8_t section;
    Name name;
} NameKey;

NameTable name_table(void) {
    return (NameTable){.keys = TABLE_OF(NameKey)};
}

void name_table_free(NameTable *names) {
    table_free(&names->keys);
    free(names->items.items);
}

bool name_table_add(NameTable *names, int section, Text name, int item) {
    if (!table_insert(&names->keys, &(NameKey){(uint8_t)section, name_folded(name)}))
        return false;
    ARRAY_PUSH(names->items, item);
    return true;
}

int name_table_find(const NameTable *names, int section, Text name) {
    if (name.length > NAME_LIMIT)
        return NONE;
    const int number = table_find(&names->keys, &(NameKey){(uint8_t)section, name_folded(name)});
    return number == NONE ? NONE : names->items.items[number];
}

void name_table_suggest(const NameTable *names, int section, Suggestion *suggestion) {
    for (int i = 0; i < names->keys.count; i++) {
        const NameKey *key = table_key(&names->keys, i);
        if (key->section == section)
            suggestion_consider(suggestion, key->name.text);
    }
}
