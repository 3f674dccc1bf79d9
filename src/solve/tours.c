#include "solve/tours.h"

/* Comparing two hands, or listing a departure, costs about this much less than a state. */
enum { CHEAP_STEPS_A_STATE = 8 };

Tour tour_begin(Classes *classes, Stand start, TourGoal goal) {
    classes->tours++;
    Tour tour = {.classes = classes,
                 .goal = goal,
                 .number = classes->tours,
                 .tracked = classes_context(classes, start).tracked,
                 .winner = NONE,
                 .places = TABLE_OF(Stand)};
    ARRAY_PUSH(tour.waiting, (Visit){.stand = start, .parent = NONE, .arc = NONE});
    return tour;
}

void tour_free(Tour *tour) {
    free(tour->visits.items);
    free(tour->waiting.items);
    free(tour->latest.items);
    table_free(&tour->places);
    *tour = (Tour){};
}

static int *latest_in_place(Tour *tour, Stand stand) {
    const int place =
        table_add(&tour->places, &(Stand){.levers = stand.levers & tour->tracked, .region = stand.region});
    if (place == tour->latest.count)
        ARRAY_PUSH(tour->latest, NONE);
    return &tour->latest.items[place];
}

static bool is_outdone(const Tour *tour, const Visit *visit, Slice *slice) {
    const Items held = classes_context(tour->classes, visit->stand).held;
    const Wishes wishes = tour->classes->map->wishes;
    const uint64_t set = levers_set(wishes, visit->stand.levers);
    bool outdone = false;
    int compared = 0;
    for (int rival = visit->rival; rival != NONE && !outdone; rival = tour->visits.items[rival].rival) {
        const Stand stand = tour->visits.items[rival].stand;
        const Context other = classes_context(tour->classes, stand);
        outdone = !(set & ~levers_set(wishes, stand.levers)) && items_include(&other.held, &held);
        compared++;
    }
    tour->classes->budget -= compared / CHEAP_STEPS_A_STATE;
    *slice -= 1 + compared;
    return outdone;
}

static void pay_visit(Tour *tour, Visit visit) {
    Classes *classes = tour->classes;
    Class *class = &classes->classes.items[visit.class];
    const int number = tour->visits.count;
    ARRAY_PUSH(tour->visits, visit);
    *latest_in_place(tour, visit.stand) = number;

    const bool is_exit = classes->map->regions.items[visit.stand.region].is_exit;
    const bool wins = tour->goal == TOUR_TO_KNOWN_WIN ? class->fate == FATE_WINS : is_exit;
    if (wins && tour->winner == NONE)
        tour->winner = number;

    const bool is_dead_end = tour->goal != TOUR_ALL && class->fate == FATE_LOSES;
    if (class->toured == tour->number || is_dead_end)
        return;
    class->toured = tour->number;
    classes->budget -= 1 + class->departure_count / CHEAP_STEPS_A_STATE;
    for (int i = class->departure_count - 1; i >= 0; i--) {
        const Departure *departure = &classes->departures.items[class->first_departure + i];
        ARRAY_PUSH(tour->waiting, (Visit){.stand = departure->to, .parent = number, .arc = departure->arc});
    }
}

static bool is_over(const Tour *tour) {
    return !tour->waiting.count || classes_are_spent(tour->classes) ||
           (tour->winner != NONE && tour->goal != TOUR_ALL);
}

bool tour_advance(Tour *tour, Slice *slice) {
    while (tour->is_admitted || !is_over(tour)) {
        if (*slice <= 0)
            return false;
        Visit *visit = ARRAY_LAST(tour->waiting);
        if (!tour->is_admitted) {
            visit->rival = *latest_in_place(tour, visit->stand);
            tour->is_admitted = !is_outdone(tour, visit, slice);
        }
        if (tour->is_admitted) {
            visit->class = classes_find(tour->classes, visit->stand, slice);
            if (visit->class == NONE)
                return false;
        }

        tour->waiting.count--;
        if (tour->is_admitted)
            pay_visit(tour, *visit);
        tour->is_admitted = false;
    }
    return true;
}

void tour_route(const Tour *tour, int visit, Standpoint *standpoint, Route *route) {
    Ints order = {};
    for (; visit != NONE; visit = tour->visits.items[visit].parent)
        ARRAY_PUSH(order, visit);
    while (order.count) {
        const Stand stand = tour->visits.items[order.items[--order.count]].stand;
        regions_route(tour->classes->map, standpoint, stand.region, stand.levers, tour->tracked, route);
        regions_pull(tour->classes->map, standpoint, stand.levers, ~tour->tracked, route);
    }
    free(order.items);
}

/* All on the way to a win wins too. If there is none, nothing that was met can have one. */
static void remember_fates(const Tour *tour) {
    Class *classes = tour->classes->classes.items;
    for (int at = tour->winner; at != NONE; at = tour->visits.items[at].parent)
        classes[tour->visits.items[at].class].fate = FATE_WINS;
    if (tour->winner == NONE)
        ARRAY_EACH(const Visit, visit, tour->visits)
            classes[visit->class].fate = FATE_LOSES;
}

Fate tour_fate(Tour *tour, Classes *classes, Stand where, Items held, Slice *slice) {
    if (!tour->classes) {
        const Stand stand = classes_arrive(classes, where.region, where.levers, classes_eager(classes, held));
        const int known = table_find(&classes->stands, &stand);
        --*slice;
        if (known != NONE &&
            classes->classes.items[classes->class_of_stand.items[known]].fate != FATE_UNKNOWN)
            return classes->classes.items[classes->class_of_stand.items[known]].fate;
        *tour = tour_begin(classes, stand, TOUR_TO_KNOWN_WIN);
    }
    if (!tour_advance(tour, slice))
        return FATE_UNKNOWN;

    const Fate fate = tour->winner == NONE ? FATE_LOSES : FATE_WINS;
    if (!classes_are_spent(classes))
        remember_fates(tour);
    tour_free(tour);
    return fate;
}
