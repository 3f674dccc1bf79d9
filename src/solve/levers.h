/* Which way the doors want each lever. A lever is *plain* if all its doors want it the same way. It is then
 * *set* when it stands that way, and to set it shuts nothing. One that is wanted both ways is *fickle*. */
#pragma once

#include "world/world.h"

typedef struct {
    uint64_t plain, fickle;
    uint64_t on; /* the levers that some door wants on */
} Wishes;

Wishes wishes_of(const World *world);
/* Of its door, if it has one. */
Terms terms_on_edge(const World *world, Cell cell, Side side);
/* The levers that the door on an edge wants, either way. */
uint64_t levers_asked(const World *world, Cell cell, Side side);

/* The plain levers that are set. */
static inline uint64_t levers_set(Wishes wishes, uint64_t levers) {
    return wishes.plain & ~(levers ^ wishes.on);
}

/* The levers with just these of the plain ones set, and the others as they were. */
static inline uint64_t levers_with_set(Wishes wishes, uint64_t levers, uint64_t set) {
    return levers ^ levers_set(wishes, levers) ^ set;
}
