#include "solve/classes.h"

Classes classes_create(const RegionMap *map, int64_t budget) {
    return (Classes){map,        TABLE_OF(Context), TABLE_OF(Stand), .reached = NEW(bool, map->regions.count),
                     .tours = 1, .budget = budget};
}

void classes_free(Classes *classes) {
    table_free(&classes->contexts);
    table_free(&classes->stands);
    free(classes->class_of_stand.items);
    free(classes->classes.items);
    free(classes->departures.items);
    free(classes->reached);
}

Stand classes_arrive(Classes *classes, int region, uint64_t levers, Context context) {
    items_merge(&context.held, &classes->map->regions.items[region].items);
    classes->budget--;
    return (Stand){levers, region, table_add(&classes->contexts, &context)};
}

/* Makes the state the only way on from the class that is being found. */
static bool redirect(Classes *classes, Stand to) {
    classes->departures.count = ARRAY_LAST(classes->classes)->first_departure;
    ARRAY_PUSH(classes->departures, (Departure){to, NONE});
    return false;
}

/* False if the state belongs to an older class, which then speaks for this one. */
static bool include(Classes *classes, Stand stand) {
    const int class = classes->classes.count - 1, number = table_add(&classes->stands, &stand);
    if (number == classes->class_of_stand.count) {
        ARRAY_PUSH(classes->class_of_stand, class);
        classes->reached[stand.region] = true;
        classes->budget--;
    }
    return classes->class_of_stand.items[number] == class || redirect(classes, stand);
}

/* False once the class is redirected. */
static bool spread(Classes *classes, Stand stand, const Context *context) {
    const RegionMap *map = classes->map;
    const Region *region = &map->regions.items[stand.region];
    const Holding holding = {context->held, stand.levers};
    for (int i = region->first_arc; i < region->first_arc + region->arc_count; i++) {
        const Arc *arc = &map->arcs.items[i];
        const Items *prize = &map->regions.items[arc->to].items;
        const bool gains = !items_include(&context->held, prize);
        if (!arc_is_open(map, arc, &holding) ||
            (gains && !items_are_empty((Items[]){items_shared(prize, &context->forbidden)})))
            continue;
        const Stand to = gains ? classes_arrive(classes, arc->to, stand.levers, *context)
                               : (Stand){stand.levers, arc->to, stand.context};
        if (!arc_is_reversible(map, arc, &holding)) {
            ARRAY_PUSH(classes->departures, (Departure){to, i});
            classes->budget--;
        } else if (gains ? !redirect(classes, to) : !include(classes, to))
            return false;
    }
    for (uint64_t left = region->levers; left && !region->is_exit; left &= left - 1)
        if (!include(classes, (Stand){stand.levers ^ (left & -left), stand.region, stand.context}))
            return false;
    return true;
}

int classes_find(Classes *classes, Stand stand) {
    const int known = table_find(&classes->stands, &stand);
    if (known != NONE)
        return classes->class_of_stand.items[known];
    const Context context = classes_context(classes, stand);
    ARRAY_PUSH(classes->classes,
               (Class){classes->departures.count, 0,
                       classes->map->regions.items[stand.region].is_exit ? FATE_WINS : FATE_UNKNOWN, 0});
    int next = classes->stands.count;
    include(classes, stand);
    while (next < classes->stands.count && classes->budget >= 0 &&
           spread(classes, *(const Stand *)table_key(&classes->stands, next), &context))
        next++;
    /* A move that lands in its own class can be undone after all, but only by a player who holds as much. So
     * it stays listed. */
    Class *class = ARRAY_LAST(classes->classes);
    class->departure_count = classes->departures.count - class->first_departure;
    return classes->classes.count - 1;
}
