#include "solve/roam.h"

/* Comparing two prospects costs about this much less than making one. */
enum { COMPARISONS_A_STATE = 16 };

bool roam_suits(const RegionMap *map) {
    ARRAY_EACH(const Arc, arc, map->arcs)
        if (!arc->can_return && !map->regions.items[arc->to].is_exit)
            return false;
    return map->wishes.fickle;
}

static void offer(Roam *roam, Prospect prospect) {
    enum { AGE_BITS = 24 };
    const Region *region = &roam->map->regions.items[prospect.region];
    prospect.loose |= region->levers | region->forgotten;
    prospect.on &= ~prospect.loose;
    const int bound = roam->is_greedy ? __builtin_popcountll(~prospect.loose) : 0;
    heap_push(&roam->waiting, bound << AGE_BITS | int_min(roam->prospects.count, (1 << AGE_BITS) - 1),
              roam->prospects.count);
    ARRAY_PUSH(roam->prospects, prospect);
    roam->budget--;
}

Roam roam_begin(const RegionMap *map, Standpoint from, bool stops_at_exit, int64_t budget) {
    Roam roam = {.map = map,
                 .from = from,
                 .stops_at_exit = stops_at_exit,
                 .budget = budget,
                 .greedy_below = budget / 2,
                 .held = from.holding.items,
                 .latest = NEW(int, map->regions.count),
                 .reached = NEW(bool, map->regions.count),
                 .winner = NONE};
    memset(roam.latest, NONE, sizeof(int) * map->regions.count);
    offer(&roam, (Prospect){.loose = levers_set(map->wishes, from.holding.levers),
                            .on = from.holding.levers,
                            .parent = NONE,
                            .arc = NONE});
    return roam;
}

void roam_free(Roam *roam) {
    free(roam->prospects.items);
    free(roam->latest);
    free(roam->waiting.items);
    free(roam->reached);
}

static bool is_outdone(Roam *roam, const Prospect *prospect, Slice *slice) {
    bool outdone = false;
    int compared = 0;
    for (int at = roam->latest[prospect->region]; at >= roam->first_live && !outdone; compared++) {
        const Prospect *rival = &roam->prospects.items[at];
        outdone = !((prospect->loose | (prospect->on ^ rival->on)) & ~rival->loose);
        at = rival->rival;
    }
    roam->budget -= compared / COMPARISONS_A_STATE;
    *slice -= 1 + compared / COMPARISONS_A_STATE;
    return outdone;
}

static void follow_arc(Roam *roam, int number, int index) {
    const RegionMap *map = roam->map;
    const Arc *arc = &map->arcs.items[index];
    const Prospect from = roam->prospects.items[number];
    const Terms terms = terms_on_edge(map->world, arc->from, arc->side);
    const uint64_t on = from.on | (from.loose & terms.levers_on);
    if (arc_is_open(map, arc, &(Holding){roam->held, on}))
        offer(roam,
              (Prospect){.loose = from.loose & ~((terms.levers_on | terms.levers_off) & map->wishes.fickle),
                         .on = on,
                         .region = arc->to,
                         .parent = number,
                         .arc = index});
}

static void begin_again(Roam *roam, Prospect from) {
    roam->first_live = roam->prospects.count;
    roam->waiting.count = 0;
    offer(roam, from);
}

static void follow(Roam *roam, int number, Slice *slice) {
    Prospect *prospect = &roam->prospects.items[number];
    const Region *region = &roam->map->regions.items[prospect->region];
    roam->reached[prospect->region] = true;
    if (region->is_exit) {
        roam->winner = roam->winner == NONE ? number : roam->winner;
        return;
    }
    if (!items_include(&roam->held, &region->items)) {
        items_merge(&roam->held, &region->items);
        begin_again(roam, *prospect);
        return;
    }

    prospect->rival = roam->latest[prospect->region];
    roam->latest[prospect->region] = number;
    for (int i = 0; i < region->arc_count; i++)
        follow_arc(roam, number, region->first_arc + i);
    *slice -= region->arc_count;
}

bool roam_advance(Roam *roam, Slice *slice) {
    while (roam->waiting.count && roam->budget >= 0 && !(roam->stops_at_exit && roam->winner != NONE)) {
        if (*slice <= 0)
            return false;
        if (!roam->is_greedy && roam->budget < roam->greedy_below) {
            roam->is_greedy = true;
            begin_again(roam, roam->prospects.items[roam->first_live]);
        }
        const int number = heap_pop(&roam->waiting).value;
        if (!is_outdone(roam, &roam->prospects.items[number], slice))
            follow(roam, number, slice);
    }
    return true;
}

/* An arc on the way, and the levers of the region before it that are to be put as in `on`. */
typedef struct {
    const Arc *arc;
    uint64_t chosen, on;
    int arrival; /* a number for the region before it, with all that is held on coming there */
} Crossing;

typedef ARRAY(Crossing) Crossings;

/* The last first. Each lever is pulled at the last chance before the door that asks for it. */
static Crossings crossings_of(const Roam *roam) {
    const RegionMap *map = roam->map;
    Crossings crossings = {};
    uint64_t asked = 0, on = 0;
    for (const Prospect *at = &roam->prospects.items[roam->winner]; at->parent != NONE;) {
        const Arc *arc = &map->arcs.items[at->arc];
        const Terms terms = terms_on_edge(map->world, arc->from, arc->side);
        at = &roam->prospects.items[at->parent];
        asked |= terms.levers_on | terms.levers_off;
        on = (on & ~terms.levers_off) | terms.levers_on;
        ARRAY_PUSH(crossings,
                   (Crossing){.arc = arc, .chosen = asked & map->regions.items[at->region].levers, .on = on});
        asked &= ~map->regions.items[at->region].levers;
    }
    return crossings;
}

/* Returns, for each arrival, the index of its last crossing. */
static Ints number_arrivals(const Roam *roam, Crossings *crossings) {
    typedef struct {
        Holding holding;
        int64_t region;
    } Arrival;
    Table arrivals = TABLE_OF(Arrival);
    Arrival at = {.holding = roam->from.holding};
    Ints last = {};
    for (int i = crossings->count - 1; i >= 0; i--) {
        Crossing *crossing = &crossings->items[i];
        crossing->arrival = table_add(&arrivals, &at);
        if (crossing->arrival == last.count)
            ARRAY_PUSH(last, 0);
        last.items[crossing->arrival] = i;
        at.holding.levers ^= (at.holding.levers ^ crossing->on) & crossing->chosen;
        at.region = crossing->arc->to;
        items_merge(&at.holding.items, &roam->map->regions.items[at.region].items);
    }
    table_free(&arrivals);
    return last;
}

/* The search goes to many a lever that then needs no pull. Such a walk comes round to the same arrival, and
 * is left out. */
void roam_route(const Roam *roam, Route *route) {
    Crossings crossings = crossings_of(roam);
    const Ints last = number_arrivals(roam, &crossings);
    Standpoint at = roam->from;
    for (int i = crossings.count - 1; i >= 0; i--) {
        i = last.items[crossings.items[i].arrival];
        regions_pull(roam->map, &at, crossings.items[i].on, crossings.items[i].chosen, route);
        regions_cross(roam->map, &at, crossings.items[i].arc, route);
    }
    assert(world_is_exit(roam->map->world, at.cell));
    free(last.items);
    free(crossings.items);
}
