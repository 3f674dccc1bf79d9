/* A priority queue: the lowest priority comes out first, and among equals the highest value. */
#pragma once

#include "base/array.h"

typedef struct {
    int priority, value;
} HeapEntry;
typedef ARRAY(HeapEntry) Heap;

void heap_push(Heap *heap, int priority, int value);
/* The heap must not be empty. */
HeapEntry heap_pop(Heap *heap);
