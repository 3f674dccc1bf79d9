/* A trap is entered by a move that cannot be undone, perhaps by a player who has skipped some items. Trying
 * every subset of items is out of the question. So for each such move the prover asks which few items the way
 * on really needs, and then whether the move can be reached without one of those. */
#include "solve/prove.h"

#include "solve/tours.h"

enum { MOVES_SHOWN = 40 };

/* A move to examine, as reached without the forbidden items. */
typedef struct {
    Items forbidden;
    int64_t arc;
} Suspect;

/* A few of the held items that still win. */
static Items items_needed(Classes *classes, Stand stand, Items held) {
    for (int bit = 0; bit < ITEM_LIMIT; bit++) {
        if (!items_have(&held, bit))
            continue;
        items_remove(&held, bit);
        if (!classes_can_win(classes, stand.region, stand.levers, held))
            items_add(&held, bit);
    }
    return held;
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
    if (!items_include(&held, guess) || !classes_can_win(classes, way.to.region, way.to.levers, *guess)) {
        if (!classes_can_win(classes, way.to.region, way.to.levers, held))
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
    tour_route(&hunt->classes, tour, visit, &standpoint, &hunt->proof->trap);
    regions_route(hunt->classes.map, &standpoint, way.to.region, way.to.levers, &hunt->proof->trap);
    hunt->proof->verdict = VERDICT_TRAP;
    hunt->proof->trap_cell = standpoint.cell;
    hunt->trap_arc = way.arc;
}

/* An arc of NONE stands for all. */
static void pursue(Hunt *hunt, Suspect suspect) {
    Classes *classes = &hunt->classes;
    Tour tour = tour_take(classes, classes_start(classes, hunt->start, suspect.forbidden), TOUR_ALL);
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

static void warn_of_unreached(Hunt *hunt, Problems *problems) {
    const RegionMap *map = hunt->classes.map;
    free(tour_take(&hunt->classes, classes_start(&hunt->classes, hunt->start, (Items){0}), TOUR_ALL)
             .visits.items);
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
    if (!classes_can_win(classes, 0, 0,
                         classes_context(classes, classes_start(classes, hunt->start, (Items){0})).held))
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
        classes_route_to_exit(&hunt.classes, hunt.start, &proof.solution);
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
