/* Heap memory and growable arrays. Every input has a size limit, so running out of memory aborts. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Zeroed, and never nullptr. Release it with free(). */
void *memory_new(size_t count, size_t size);
void *memory_copy(const void *bytes, size_t size);
void *memory_grow(void *items, int *capacity, int needed, size_t size);

#define NEW(Type, count) ((Type *)memory_new((size_t)(count), sizeof(Type)))
#define COUNT_OF(table) ((int)(sizeof(table) / sizeof((table)[0])))

/* An index that refers to nothing. */
enum { NONE = -1 };

/* A zeroed array is empty. Pushing may move the items. Release it with free(array.items). */
#define ARRAY(Type)                                                                                          \
    struct {                                                                                                 \
        Type *items;                                                                                         \
        int count, capacity;                                                                                 \
    }

#define ARRAY_RESERVE(array, needed)                                                                         \
    ((needed) > (array).capacity ? (void)((array).items = memory_grow((array).items, &(array).capacity,      \
                                                                      (needed), sizeof *(array).items))      \
                                 : (void)0)
#define ARRAY_PUSH(array, ...)                                                                               \
    (ARRAY_RESERVE(array, (array).count + 1), (array).items[(array).count] = (__VA_ARGS__),                  \
     (void)(array).count++)
#define ARRAY_REMOVE(array, index)                                                                           \
    ((array).count--, (void)memmove(&(array).items[index], &(array).items[(index) + 1],                      \
                                    (size_t)((array).count - (index)) * sizeof *(array).items))
#define ARRAY_LAST(array) (&(array).items[(array).count - 1])
#define ARRAY_EACH(Type, item, array)                                                                        \
    for (Type *item = (array).items; item && item < (array).items + (array).count; item++)

typedef ARRAY(int) Ints;
