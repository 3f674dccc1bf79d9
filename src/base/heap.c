#include "base/heap.h"

static bool precedes(HeapEntry a, HeapEntry b) {
    return a.priority != b.priority ? a.priority < b.priority : a.value > b.value;
}

void heap_push(Heap *heap, int priority, int value) {
    const HeapEntry entry = {priority, value};
    int at = heap->count;
    ARRAY_PUSH(*heap, entry);
    for (; at > 0 && precedes(entry, heap->items[(at - 1) / 2]); at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = entry;
}

HeapEntry heap_pop(Heap *heap) {
    const HeapEntry first = heap->items[0], last = heap->items[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        if (child + 1 < heap->count && precedes(heap->items[child + 1], heap->items[child]))
            child++;
        if (!precedes(heap->items[child], last))
            break;
        heap->items[at] = heap->items[child];
    }
    heap->items[at] = last;
    return first;
}
