#include "solve/tours.h"

#include "solve/prove.h"

static bool is_outdone(Classes *classes, const Tour *tour, const Visit *visit) {
    const Items held = classes_context(classes, visit->stand).held;
    for (int rival = visit->rival; rival != NONE; rival = tour->visits.items[rival].rival) {
        const Context other = classes_context(classes, tour->visits.items[rival].stand);
        classes->budget -= rival % 8 == 0;
        if (items_include(&other.held, &held))
            return true;
    }
    return false;
}

/* Depth first, so that the fullest hands are met early and outdo the rest. */
Tour tour_take(Classes *classes, Stand start, TourGoal goal) {
    Tour tour = {.winner = NONE};
    Table places = TABLE_OF(Stand);
    Ints latest = {0};
    ARRAY(Visit) waiting = {0};
    ARRAY_PUSH(waiting, (Visit){start, NONE, NONE, NONE});
    while (waiting.count && classes->budget >= 0 && (tour.winner == NONE || goal == TOUR_ALL)) {
        Visit visit = waiting.items[--waiting.count];
        const int place = table_add(&places, &(Stand){visit.stand.levers, visit.stand.region, 0}),
                  number = tour.visits.count;
        if (place == latest.count)
            ARRAY_PUSH(latest, NONE);
        visit.rival = latest.items[place];
        if (is_outdone(classes, &tour, &visit))
            continue;
        visit.class = classes_find(classes, visit.stand);
        ARRAY_PUSH(tour.visits, visit);
        latest.items[place] = number;
        Class *class = &classes->classes.items[visit.class];
        const bool wins = goal == TOUR_TO_KNOWN_WIN ? class->fate == FATE_WINS
                                                    : classes->map->regions.items[visit.stand.region].is_exit;
        if (wins && tour.winner == NONE)
            tour.winner = number;
        if (class->toured == classes->tours || (goal != TOUR_ALL && class->fate == FATE_LOSES))
            continue;
        class->toured = classes->tours;
        classes->budget -= 1 + class->departure_count / 8;
        for (int i = class->departure_count - 1; i >= 0; i--) {
            const Departure *way = &classes->departures.items[class->first_departure + i];
            ARRAY_PUSH(waiting, (Visit){way->to, number, NONE, NONE});
        }
    }
    classes->tours++;
    table_free(&places);
    free(latest.items);
    free(waiting.items);
    return tour;
}

bool classes_can_win(Classes *classes, int region, uint64_t levers, Items held) {
    const Stand stand = classes_arrive(classes, region, levers, (Context){.held = held});
    const int class = classes_find(classes, stand);
    if (classes->classes.items[class].fate != FATE_UNKNOWN)
        return classes->classes.items[class].fate == FATE_WINS;
    Tour tour = tour_take(classes, stand, TOUR_TO_KNOWN_WIN);
    for (int at = tour.winner; at != NONE; at = tour.visits.items[at].parent)
        classes->classes.items[tour.visits.items[at].class].fate = FATE_WINS;
    if (tour.winner == NONE)
        ARRAY_EACH(const Visit, visit, tour.visits)
            classes->classes.items[visit->class].fate = FATE_LOSES;
    free(tour.visits.items);
    return tour.winner != NONE;
}

void tour_route(const Classes *classes, const Tour *tour, int last, Standpoint *standpoint, Route *route) {
    Ints order = {0};
    for (; last > 0; last = tour->visits.items[last].parent)
        ARRAY_PUSH(order, last);
    while (order.count) {
        const Stand stand = tour->visits.items[order.items[--order.count]].stand;
        regions_route(classes->map, standpoint, stand.region, stand.levers, route);
    }
    free(order.items);
}

Stand classes_start(Classes *classes, Standpoint from, Items forbidden) {
    const Holding *useful = &classes->map->useful;
    return classes_arrive(classes, 0, from.holding.levers & useful->levers,
                          (Context){items_shared(&from.holding.items, &useful->items), forbidden});
}

bool classes_route_to_exit(Classes *classes, Standpoint from, Route *route) {
    Tour tour = tour_take(classes, classes_start(classes, from, (Items){0}), TOUR_TO_EXIT);
    if (tour.winner != NONE && route)
        tour_route(classes, &tour, tour.winner, &from, route);
    free(tour.visits.items);
    return tour.winner != NONE;
}

Verdict solve_from(const World *world, Standpoint from, Route *route) {
    if (route && route_shortest(world, from, route) != NONE)
        return VERDICT_OK;
    RegionMap map = regions_find(world, from.cell);
    Classes classes = classes_create(&map, USUAL_BUDGET);
    Verdict verdict = VERDICT_OK;
    if (!classes_route_to_exit(&classes, from, route))
        verdict = classes.budget < 0 ? VERDICT_UNDECIDED : VERDICT_NO_WAY_OUT;
    classes_free(&classes);
    regions_free(&map);
    return verdict;
}
