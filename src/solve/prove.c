/* A trap is entered by a move that cannot be undone, perhaps by a player who has skipped some items. Trying
 * every subset of items is out of the question. So for each such move the prover asks which few items the way
 * on really needs, and then whether the move can be reached without one of those. */
#include "solve/prove.h"

#include "solve/classes.h"

enum { USUAL_BUDGET = 5000000, MOVES_SHOWN = 40 };

typedef struct {
    Stand stand;
    int parent, class;
    int rival; /* the visit before it with the same region and levers, or NONE */
} Visit;

/* All that can be reached from one state, leaving out states that hold less than one already found in the
 * same place. */
typedef struct {
    ARRAY(Visit) visits;
    int winner;
} Tour;

/* A move to examine, as reached without the forbidden items. */
typedef struct {
    Items forbidden;
    int64_t arc;
} Suspect;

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

typedef enum { TOUR_ALL, TOUR_TO_EXIT, TOUR_TO_KNOWN_WIN } TourGoal;

/* Depth first, so that the fullest hands are met early and outdo the rest. */
static Tour take_tour(Classes *classes, Stand start, TourGoal goal) {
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

static bool can_win(Classes *classes, int region, uint64_t levers, Items held) {
    const Stand stand = classes_arrive(classes, region, levers, (Context){.held = held});
    const int class = classes_find(classes, stand);
    if (classes->classes.items[class].fate != FATE_UNKNOWN)
        return classes->classes.items[class].fate == FATE_WINS;
    Tour tour = take_tour(classes, stand, TOUR_TO_KNOWN_WIN);
    for (int at = tour.winner; at != NONE; at = tour.visits.items[at].parent)
        classes->classes.items[tour.visits.items[at].class].fate = FATE_WINS;
    if (tour.winner == NONE)
        ARRAY_EACH(const Visit, visit, tour.visits)
            classes->classes.items[visit->class].fate = FATE_LOSES;
    free(tour.visits.items);
    return tour.winner != NONE;
}

/* A few of the held items that still win. */
static Items items_needed(Classes *classes, Stand stand, Items held) {
    for (int bit = 0; bit < ITEM_LIMIT; bit++) {
        if (!items_have(&held, bit))
            continue;
        items_remove(&held, bit);
        if (!can_win(classes, stand.region, stand.levers, held))
            items_add(&held, bit);
    }
    return held;
}

static void route_tour(const Classes *classes, const Tour *tour, int last, Standpoint *standpoint,
                       Route *route) {
    Ints order = {0};
    for (; last > 0; last = tour->visits.items[last].parent)
        ARRAY_PUSH(order, last);
    while (order.count) {
        const Stand stand = tour->visits.items[order.items[--order.count]].stand;
        regions_route(classes->map, standpoint, stand.region, stand.levers, route);
    }
    free(order.items);
}

static Stand stand_of(Classes *classes, Standpoint from, Items forbidden) {
    const Holding *useful = &classes->map->useful;
    return classes_arrive(classes, 0, from.holding.levers & useful->levers,
                          (Context){items_shared(&from.holding.items, &useful->items), forbidden});
}

typedef struct {
    Classes classes;
    Standpoint start;
    Table suspects;
    Items *guesses; /* for each arc */
    Proof *proof;
    int trap_arc;
} Hunt;

/* Returns true if the departure leads into a trap. Otherwise it adds the suspects that might. */
static bool examine(Hunt *hunt, const Visit *visit, Departure way, Items forbidden) {
    Classes *classes = &hunt->classes;
    const Items held = classes_context(classes, visit->stand).held;
    Items *guess = &hunt->guesses[way.arc];
    /* The items that served this move before often serve again. */
    if (!items_include(&held, guess) || !can_win(classes, way.to.region, way.to.levers, *guess)) {
        if (!can_win(classes, way.to.region, way.to.levers, held))
            return classes->budget >= 0;
        *guess = items_needed(classes, way.to, held);
    }
    for (int bit = 0; bit < ITEM_LIMIT && !items_are_empty(guess); bit++) {
        if (!items_have(guess, bit) || items_have(&hunt->start.holding.items, bit))
            continue;
        Suspect suspect = {forbidden, way.arc};
        items_add(&suspect.forbidden, bit);
        table_add(&hunt->suspects, &suspect);
    }
    return false;
}

static void record_trap(Hunt *hunt, const Tour *tour, int visit, Departure way) {
    Standpoint standpoint = hunt->start;
    route_tour(&hunt->classes, tour, visit, &standpoint, &hunt->proof->trap);
    regions_route(hunt->classes.map, &standpoint, way.to.region, way.to.levers, &hunt->proof->trap);
    hunt->proof->verdict = VERDICT_TRAP;
    hunt->proof->trap_cell = standpoint.cell;
    hunt->trap_arc = way.arc;
}

/* An arc of NONE stands for all. */
static void pursue(Hunt *hunt, Suspect suspect) {
    Classes *classes = &hunt->classes;
    Tour tour = take_tour(classes, stand_of(classes, hunt->start, suspect.forbidden), TOUR_ALL);
    Table examined = TABLE_OF(int);
    for (int at = 0; at < tour.visits.count && hunt->proof->verdict == VERDICT_OK; at++) {
        const Class class = classes->classes.items[tour.visits.items[at].class];
        if (!table_insert(&examined, &tour.visits.items[at].class))
            continue;
        for (int i = 0;
             i < class.departure_count && hunt->proof->verdict == VERDICT_OK && classes->budget >= 0; i++) {
            const Departure way = classes->departures.items[class.first_departure + i];
            if (way.arc != NONE && (suspect.arc == NONE || suspect.arc == way.arc) &&
                examine(hunt, &tour.visits.items[at], way, suspect.forbidden))
                record_trap(hunt, &tour, at, way);
        }
    }
    table_free(&examined);
    free(tour.visits.items);
}

static bool route_to_exit(Classes *classes, Standpoint from, Route *route) {
    Tour tour = take_tour(classes, stand_of(classes, from, (Items){0}), TOUR_TO_EXIT);
    if (tour.winner != NONE)
        route_tour(classes, &tour, tour.winner, &from, route);
    free(tour.visits.items);
    return tour.winner != NONE;
}

bool solve_from(const World *world, Standpoint from, Route *route) {
    if (route_shortest(world, from, route) != NONE)
        return true;
    RegionMap map = regions_find(world, from.cell);
    Classes classes = classes_create(&map, USUAL_BUDGET);
    const bool found = route_to_exit(&classes, from, route);
    classes_free(&classes);
    regions_free(&map);
    return found;
}

static void warn_of_unreached(Hunt *hunt, Problems *problems) {
    const RegionMap *map = hunt->classes.map;
    free(take_tour(&hunt->classes, stand_of(&hunt->classes, hunt->start, (Items){0}), TOUR_ALL).visits.items);
    ARRAY_EACH(const WorldThing, thing, map->world->things) {
        const int region = region_at(map, thing->cell);
        if (hunt->classes.budget >= 0 && !thing_is_scenery(thing) &&
            (region == NONE || !hunt->classes.reached[region]))
            problems_warn(problems, "out-of-reach", thing->source->position,
                          "%s %s can never be reached; move it, or open a way to it",
                          thing_kind_name(thing->kind), thing->source->name.text);
    }
}

static void report_trap(const Hunt *hunt, Problems *problems) {
    const World *world = hunt->classes.map->world;
    const Arc *arc = &hunt->classes.map->arcs.items[hunt->trap_arc];
    const int door = world_door_at(world, arc->from, arc->side);
    const Cell cell = hunt->proof->trap_cell;
    const WorldRoom *room = world_room_at(world, cell);
    Buffer moves = {0};
    route_describe(world, hunt->start, &hunt->proof->trap, MOVES_SHOWN, &moves);
    problems_error(problems, "trap",
                   door != NONE && world->doors.items[door].source ? world->doors.items[door].source->position
                                                                   : room->source->position,
                   "the player can get stuck at %s %d,%d, by going %s; add a way back, or put what is needed "
                   "beyond that point",
                   room->name.text, cell.x - room->area.x, cell.y - room->area.y, buffer_string(&moves));
    buffer_free(&moves);
}

static void judge(Hunt *hunt, Problems *problems) {
    Classes *classes = &hunt->classes;
    const Level *level = classes->map->world->level;
    Proof *proof = hunt->proof;
    warn_of_unreached(hunt, problems);
    if (!can_win(classes, 0, 0, classes_context(classes, stand_of(classes, hunt->start, (Items){0})).held))
        proof->verdict = VERDICT_NO_WAY_OUT;
    table_add(&hunt->suspects, &(Suspect){.arc = NONE});
    for (int i = 0; i < hunt->suspects.count && proof->verdict == VERDICT_OK && classes->budget >= 0; i++)
        pursue(hunt, *(const Suspect *)table_key(&hunt->suspects, i));
    if (classes->budget < 0 && proof->verdict != VERDICT_TRAP)
        proof->verdict = VERDICT_UNDECIDED;
    if (proof->verdict == VERDICT_TRAP)
        report_trap(hunt, problems);
    if (proof->verdict == VERDICT_NO_WAY_OUT)
        problems_error(problems, "no-way-out",
                       level->exits.count ? level->exits.items[0].position : WHOLE_FILE,
                       "no exit can be reached from the start; open a way, or move any key or lever that "
                       "lies behind its own door");
    if (proof->verdict == VERDICT_UNDECIDED)
        problems_error(problems, "undecided", WHOLE_FILE,
                       "the level has too many states to prove; use fewer levers or one-way doors");
}

Proof prove(const World *world, ProofOptions options, Problems *problems) {
    Proof proof = {.steps = NONE};
    RegionMap map = regions_find(world, world->start);
    Hunt hunt = {
        classes_create(&map, options.budget ? options.budget : USUAL_BUDGET + 4 * (int64_t)map.arcs.count),
        standpoint_at_start(world),
        TABLE_OF(Suspect),
        NEW(Items, map.arcs.count),
        &proof,
        NONE};
    judge(&hunt, problems);
    const bool winnable = proof.verdict == VERDICT_OK || proof.verdict == VERDICT_TRAP;
    if (proof.verdict != VERDICT_NO_WAY_OUT && !options.skip_steps)
        proof.steps = route_shortest(world, hunt.start, &proof.solution);
    hunt.classes.budget = USUAL_BUDGET;
    if (winnable && proof.steps == NONE)
        route_to_exit(&hunt.classes, hunt.start, &proof.solution);
    classes_free(&hunt.classes);
    table_free(&hunt.suspects);
    free(hunt.guesses);
    regions_free(&map);
    return proof;
}

void proof_free(Proof *proof) {
    free(proof->solution.items);
    free(proof->trap.items);
    *proof = (Proof){.steps = NONE};
}
