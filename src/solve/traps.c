#include "solve/traps.h"

#include <assert.h>

/* An arc to examine, as reached without the forbidden items, and with some plain levers unset. */
typedef struct {
    Items forbidden;
    uint64_t unset;
    int64_t arc; /* NONE for all; as wide as the rest, so that the key has no padding */
} Suspect;

Hunt hunt_begin(Classes *classes, Standpoint from) {
    Hunt hunt = {.classes = classes,
                 .from = from,
                 .suspects = TABLE_OF(Suspect),
                 .needs = NEW(Hand, classes->map->arcs.count),
                 .trap_arc = NONE,
                 .examined = TABLE_OF(int)};
    table_add(&hunt.suspects, &(Suspect){.arc = NONE});
    return hunt;
}

void hunt_free(Hunt *hunt) {
    table_free(&hunt->suspects);
    table_free(&hunt->examined);
    tour_free(&hunt->tour);
    tour_free(&hunt->inquiry);
    free(hunt->needs);
}

static Suspect suspect_of(const Hunt *hunt) {
    return *(const Suspect *)table_key(&hunt->suspects, hunt->suspect);
}

static const Visit *visit_of(const Hunt *hunt) {
    return &hunt->tour.visits.items[hunt->visit];
}

static Class class_of(const Hunt *hunt) {
    return hunt->classes->classes.items[visit_of(hunt)->class];
}

static Departure departure_of(const Hunt *hunt) {
    return hunt->classes->departures.items[class_of(hunt).first_departure + hunt->departure];
}

/* Nobody can lack an item that they start with. A lever can be pulled back. */
static void suspect_each_need(Hunt *hunt, int arc) {
    const Items *needs = &hunt->needs[arc].items;
    for (int item = items_next(needs, 0); item != NONE; item = items_next(needs, item + 1)) {
        Suspect suspect = {suspect_of(hunt).forbidden, suspect_of(hunt).unset, arc};
        /* Each suspect forbids more than the one before, which is why the hunt ends. */
        assert(!items_have(&suspect.forbidden, item));
        items_add(&suspect.forbidden, item);
        if (!items_have(&hunt->from.holding.items, item))
            table_add(&hunt->suspects, &suspect);
    }

    for (uint64_t left = hunt->needs[arc].set; left; left &= left - 1) {
        const uint64_t lever = left & -left;
        assert(!(suspect_of(hunt).unset & lever));
        table_add(&hunt->suspects,
                  &(Suspect){suspect_of(hunt).forbidden, suspect_of(hunt).unset | lever, arc});
    }
}

/* Whether a player who takes the departure with this hand can win. */
static Fate fate_with(Hunt *hunt, Departure departure, Hand hand, Slice *slice) {
    departure.to.levers = levers_with_set(hunt->classes->map->wishes, departure.to.levers, hand.set);
    return tour_fate(&hunt->inquiry, hunt->classes, departure.to, hand.items, slice);
}

/* Keeps the fewer needs if they win. False if the slice ran out. */
static bool try_needs(Hunt *hunt, Departure departure, Hand fewer, Slice *slice) {
    const Fate fate = fate_with(hunt, departure, fewer, slice);
    if (fate == FATE_WINS)
        hunt->needs[departure.arc] = fewer;
    return fate != FATE_UNKNOWN;
}

/* Drops each item and lever in turn, and takes it back if the rest loses. */
static bool trim_needs(Hunt *hunt, Departure departure, Slice *slice) {
    const Hand *needs = &hunt->needs[departure.arc];
    while (items_next(&needs->items, hunt->item) != NONE) {
        hunt->item = items_next(&needs->items, hunt->item);
        Hand fewer = *needs;
        items_remove(&fewer.items, hunt->item);
        if (!try_needs(hunt, departure, fewer, slice))
            return false;
        hunt->item++;
    }

    for (; hunt->untried; hunt->untried &= hunt->untried - 1) {
        const uint64_t lever = hunt->untried & -hunt->untried;
        if (!try_needs(hunt, departure, (Hand){needs->items, needs->set & ~lever}, slice))
            return false;
    }
    return true;
}

/* Finds the departure's needs. FATE_LOSES if it is a trap, and FATE_UNKNOWN if the slice ran out. */
static Fate examine(Hunt *hunt, Departure departure, Slice *slice) {
    const Hand hand = {classes_context(hunt->classes, visit_of(hunt)->stand).held,
                       levers_set(hunt->classes->map->wishes, departure.to.levers)};
    Hand *needs = &hunt->needs[departure.arc];

    if (hunt->doubt == ASK_OLD_NEEDS && items_include(&hand.items, &needs->items) &&
        !(needs->set & ~hand.set)) {
        const Fate fate = fate_with(hunt, departure, *needs, slice);
        if (fate != FATE_LOSES)
            return fate;
    }

    if (hunt->doubt != ASK_WITHOUT_ONE) {
        hunt->doubt = ASK_WHOLE_HAND;
        const Fate fate = fate_with(hunt, departure, hand, slice);
        if (fate != FATE_WINS)
            return fate;
        *needs = hand;
        hunt->untried = hand.set;
        hunt->item = 0;
        hunt->doubt = ASK_WITHOUT_ONE;
    }

    return trim_needs(hunt, departure, slice) ? FATE_WINS : FATE_UNKNOWN;
}

static bool is_suspected(const Hunt *hunt, Departure departure) {
    const Suspect suspect = suspect_of(hunt);
    return departure.arc != NONE && (suspect.arc == NONE || suspect.arc == departure.arc) &&
           !(suspect.unset & levers_set(hunt->classes->map->wishes, departure.to.levers));
}

/* These two return false if the slice ran out, or a trap is found. */
static bool clear_departures(Hunt *hunt, Slice *slice) {
    for (; hunt->departure < class_of(hunt).departure_count; hunt->departure++) {
        const Departure departure = departure_of(hunt);
        if (!is_suspected(hunt, departure))
            continue;
        if (*slice <= 0)
            return false;

        const Fate fate = examine(hunt, departure, slice);
        if (fate == FATE_UNKNOWN)
            return false;
        if (classes_are_spent(hunt->classes))
            return true;
        if (fate == FATE_LOSES) {
            hunt->trap_arc = departure.arc;
            return false;
        }
        suspect_each_need(hunt, departure.arc);
        hunt->doubt = ASK_OLD_NEEDS;
    }
    return true;
}

static bool clear_suspect(Hunt *hunt, Slice *slice) {
    if (!hunt->tour.classes) {
        const Stand start =
            classes_start(hunt->classes, hunt->from, suspect_of(hunt).forbidden, suspect_of(hunt).unset);
        hunt->tour = tour_begin(hunt->classes, start, TOUR_ALL);
    }
    if (!tour_advance(&hunt->tour, slice))
        return false;

    for (; hunt->visit < hunt->tour.visits.count; hunt->visit++) {
        const int *class = &visit_of(hunt)->class;
        if (table_find(&hunt->examined, class) == NONE && !clear_departures(hunt, slice))
            return false;
        if (classes_are_spent(hunt->classes))
            return true;
        table_add(&hunt->examined, class);
        hunt->departure = 0;
    }
    return true;
}

bool hunt_advance(Hunt *hunt, Slice *slice) {
    while (hunt->suspect < hunt->suspects.count) {
        if (!clear_suspect(hunt, slice))
            return hunt->trap_arc != NONE;
        if (classes_are_spent(hunt->classes))
            return true;
        tour_free(&hunt->tour);
        table_free(&hunt->examined);
        hunt->visit = 0;
        hunt->suspect++;
    }
    return true;
}

/* A suspect's tour passes other departures unexamined, and may have been lost since one of those. */
static void blame_first_loss(Hunt *hunt, Stand *trap) {
    for (const Visit *visit = visit_of(hunt); visit->parent != NONE; visit = visit_of(hunt)) {
        const Items held = classes_context(hunt->classes, visit->stand).held;
        Slice slice = WHOLE_SLICE;
        if (tour_fate(&hunt->inquiry, hunt->classes, visit->stand, held, &slice) == FATE_WINS ||
            classes_are_spent(hunt->classes))
            return;
        if (visit->arc != NONE) {
            *trap = visit->stand;
            hunt->trap_arc = visit->arc;
            hunt->trap_from = visit->parent;
        }
        hunt->visit = visit->parent;
    }
}

Cell hunt_route(Hunt *hunt, Route *route) {
    Stand trap = departure_of(hunt).to;
    hunt->trap_from = hunt->visit;
    blame_first_loss(hunt, &trap);

    Standpoint at = hunt->from;
    tour_route(&hunt->tour, hunt->trap_from, &at, route);
    regions_route(hunt->classes->map, &at, trap.region, trap.levers, hunt->tour.tracked, route);
    assert(region_at(hunt->classes->map, at.cell) == trap.region);
    return at.cell;
}
