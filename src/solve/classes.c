#include "solve/classes.h"

#include <assert.h>

Classes classes_create(const RegionMap *map, int64_t budget) {
    return (Classes){.map = map,
                     .contexts = TABLE_OF(Context),
                     .stands = TABLE_OF(Stand),
                     .next_stand = NONE,
                     .reached = NEW(bool, map->regions.count),
                     .budget = budget};
}

void classes_free(Classes *classes) {
    table_free(&classes->contexts);
    table_free(&classes->stands);
    free(classes->class_of_stand.items);
    free(classes->classes.items);
    free(classes->departures.items);
    free(classes->reached);
}

static uint64_t levers_on_arrival(const RegionMap *map, int region, uint64_t levers, const Context *context) {
    const Region *here = &map->regions.items[region];
    const uint64_t untracked = here->levers & ~context->tracked;
    return levers_with_set(map->wishes, levers & ~here->forgotten,
                           levers_set(map->wishes, levers) | untracked);
}

Context classes_eager(const Classes *classes, Items held) {
    return (Context){.held = held, .tracked = classes->map->wishes.fickle};
}

Stand classes_arrive(Classes *classes, int region, uint64_t levers, Context context) {
    items_merge(&context.held, &classes->map->regions.items[region].items);
    classes->budget--;
    return (Stand){levers_on_arrival(classes->map, region, levers, &context), region,
                   table_add(&classes->contexts, &context)};
}

Stand classes_start(Classes *classes, Standpoint from, Items forbidden, uint64_t unset) {
    const Holding *useful = &classes->map->useful;
    Context context = classes_eager(classes, items_shared(&from.holding.items, &useful->items));
    context.forbidden = forbidden;
    context.tracked |= unset;
    return classes_arrive(classes, 0, from.holding.levers & useful->levers, context);
}

static bool is_growing(const Classes *classes) {
    return classes->next_stand != NONE;
}

/* Makes the stand the only way on from the growing class, which stops there. */
static void redirect(Classes *classes, Stand to) {
    classes->departures.count = ARRAY_LAST(classes->classes)->first_departure;
    ARRAY_PUSH(classes->departures, (Departure){to, NONE});
    classes->next_stand = NONE;
}

static void include(Classes *classes, Stand stand) {
    const int class = classes->classes.count - 1, number = table_add(&classes->stands, &stand);
    if (number == classes->class_of_stand.count) {
        ARRAY_PUSH(classes->class_of_stand, class);
        classes->reached[stand.region] = true;
        classes->budget--;
    }
    if (classes->class_of_stand.items[number] != class)
        redirect(classes, stand);
}

static void follow_arc(Classes *classes, Stand stand, const Context *context, int index) {
    const RegionMap *map = classes->map;
    const Arc *arc = &map->arcs.items[index];
    const Holding holding = {context->held, stand.levers};
    const Items *prize = &map->regions.items[arc->to].items;
    const Items forbidden = items_shared(prize, &context->forbidden);
    if (!arc_is_open(map, arc, &holding) || !items_are_empty(&forbidden))
        return;

    Stand to = {levers_on_arrival(map, arc->to, stand.levers, context), arc->to, stand.context};
    const bool gains = !items_include(&context->held, prize) ||
                       levers_set(map->wishes, to.levers) != levers_set(map->wishes, stand.levers);
    if (gains)
        to = classes_arrive(classes, arc->to, stand.levers, *context);

    /* An arc that cannot be undone may still lead round into this class, but only for a hand as full as this
     * one. So it is a departure all the same. */
    if (!arc_is_reversible(map, arc, &holding)) {
        ARRAY_PUSH(classes->departures, (Departure){to, index});
        classes->budget--;
    } else if (gains) {
        redirect(classes, to);
    } else {
        include(classes, to);
    }
}

/* Returns the work that it took. */
static int spread(Classes *classes, Stand stand, const Context *context) {
    const Region *region = &classes->map->regions.items[stand.region];
    const uint64_t tracked = region->levers & context->tracked;
    for (int i = 0; i < region->arc_count && is_growing(classes); i++)
        follow_arc(classes, stand, context, region->first_arc + i);
    for (uint64_t left = tracked; left && is_growing(classes); left &= left - 1) {
        const uint64_t lever = left & -left;
        include(classes, (Stand){stand.levers ^ lever, stand.region, stand.context});
    }
    return 1 + region->arc_count + __builtin_popcountll(tracked);
}

static void begin_class(Classes *classes, Stand stand) {
    const bool is_exit = classes->map->regions.items[stand.region].is_exit;
    ARRAY_PUSH(classes->classes, (Class){.first_departure = classes->departures.count,
                                         .fate = is_exit ? FATE_WINS : FATE_UNKNOWN});
    classes->next_stand = classes->stands.count;
    include(classes, stand);
}

int classes_find(Classes *classes, Stand stand, Slice *slice) {
    const int known = table_find(&classes->stands, &stand);
    if (known != NONE && !is_growing(classes))
        return classes->class_of_stand.items[known];
    if (known == NONE) {
        assert(!is_growing(classes));
        begin_class(classes, stand);
    }

    /* Stands are numbered as they are met, so the table itself is the queue. */
    const Context context = classes_context(classes, stand);
    while (is_growing(classes) && classes->next_stand < classes->stands.count &&
           !classes_are_spent(classes)) {
        if (*slice <= 0)
            return NONE;
        const Stand next = *(const Stand *)table_key(&classes->stands, classes->next_stand++);
        assert(next.context == stand.context);
        *slice -= spread(classes, next, &context);
    }

    Class *class = ARRAY_LAST(classes->classes);
    class->departure_count = classes->departures.count - class->first_departure;
    classes->next_stand = NONE;
    return classes->classes.count - 1;
}
