#include "base/array.h"

static void *or_abort(void *memory) {
    if (!memory)
        abort();
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return or_abort(calloc(count ? count : 1, size ? size : 1));
}

void *memory_copy(const void *bytes, size_t size) {
    void *copy = or_abort(malloc(size ? size : 1));
    return size ? memcpy(copy, bytes, size) : copy;
}

void *memory_grow(void *items, int *capacity, int needed, size_t size) {
    *capacity = needed + needed / 2 + 8;
    return or_abort(realloc(items, (size_t)*capacity * size));
}
