/* Proves that a level can always be won.
 *
 * THE TERMS, from small to large
 *
 * A *standpoint* is all that decides where a player may go: a cell, the items held, and the levers. A
 * *move* is a step, a leap or a pull, as world/passage.h allows it; the game asks the same rule. A move has
 * *terms* if it asks for items, levers or a direction, as a locked door does, or the gate that wants every
 * seal. A move without terms can always be undone, and so can a pull.
 *
 * A *region* is floor that can be crossed freely, and an *arc* is one move from a region to another: one
 * with terms, or a step onto an item or an exit (regions.h). A *stand* is a region, the levers, and a
 * *context*: the items held, any that this search is forbidden to take, and the levers that it *tracks*. A
 * *class* is stands that can be moved between and back, and a *departure* is an arc out of one of them that
 * cannot be undone at once (classes.h). A class that can fetch another item and come back is *redirected* to
 * that fuller hand, which has every move that it had. A *tour* walks the classes from one stand, and each
 * class that it meets is a *visit* (tours.h).
 *
 *                     +------- class -------+  departure
 *     start --key-->  | hall <--> cellar    | --one way--> [ vault --door, needs key--> exit ]
 *                     +---------------------+
 *
 * WHY IT IS RIGHT
 *
 * 1. Items only help. Nothing takes one away, and no door wants one absent. So with the same levers, a
 *    fuller hand can make every move that a lesser one can. A *fickle* lever, which one door wants on and
 *    another off, is not like that. It is always tracked, that is, tried both ways, wherever it can still
 *    matter (forget.h). For the other levers, see 6.
 *
 * 2. So a search may leave out a stand when it has met the same region and levers with a hand at least as
 *    full. For each state that a player can reach, a tour meets one at least as good. And all that it
 *    meets, a player really can reach.
 *
 * 3. If the start can be won and some later state cannot, then one move on the way led from a state that
 *    wins to one that does not. That move cannot be undone, or the player would just go back, with no less
 *    in hand. So every trap is entered by a departure, and only departures need to be examined. The way
 *    back through an open door asks for the same items as the way in, so a departure is one for a fuller
 *    hand too.
 *
 * 4. The danger is a player who comes to a departure with less than the tour held. Every subset of the
 *    items cannot be tried. Instead, *examining* a departure finds a few of the held items, the *needs*,
 *    that are enough to win beyond it. By 1, whoever has the needs is safe there. Anyone else lacks some
 *    one of them, and so has come by a way that never takes it. For each need, that makes a *suspect*: this
 *    arc, reached with that item forbidden as well. Each suspect gets its own tour, and the arc is examined
 *    again.
 *
 * 5. No trap escapes. Say a player enters one by arc A, holding H. The first suspect is every arc, with
 *    nothing forbidden. Take any suspect for A that forbids nothing in H. By 2, its tour comes to A with at
 *    least H. If that hand loses too, a trap is found. If it wins, its needs cannot all be in H, since H
 *    loses. So one of the new suspects forbids one more item, and still nothing in H. Items run out, so a
 *    trap is found in the end.
 *
 * 6. A *plain* lever, which all its doors want the same way, also only helps once it is *set* (levers.h). So
 *    a search sets each that it comes to, and counts it as part of the hand, and 1 to 3 still hold. But a
 *    player can set it, go through its door, come back and unset it, so to forbid it would miss traps. The
 *    suspect for such a need is instead: this arc, taken with that lever unset. Its tour tracks the lever,
 *    and only the departures with it unset are examined. In 5, take a suspect whose unset levers are all
 *    unset as the player takes A. Its tour can copy the player's pulls of those, and has the other plain
 *    levers no worse, so the rest follows as before.
 *
 * In the picture, the first tour holds the key as it comes to the one-way door, and the key is needed
 * beyond. The tour with the key forbidden never reaches that door, so the level is sound. Had the key lain in
 * a side passage, that tour would reach the door, lose beyond it, and its own moves would be the way into the
 * trap.
 *
 * Where every move can be undone, there is no departure, and so no trap. If such a level has fickle levers,
 * it is first given to a search that need not try them both ways (roam.h).
 *
 * A *budget* bounds the states. Once it is spent, no finding is trusted, and the verdict is "undecided". */
#include "solve/prove.h"

#include <assert.h>

#include "solve/findings.h"
#include "solve/forget.h"
#include "solve/roam.h"
#include "solve/shortest.h"
#include "solve/traps.h"

enum { USUAL_BUDGET = 5000000 /* states */, BUDGET_AN_ARC = 4, ROAM_SHARE = 5 /* it has this much less */ };

/* Returns true when it is done. */
typedef bool Stage(Prover *prover, Slice *slice);

struct Prover {
    Problems *advice;
    const World *world;
    Standpoint from;
    int64_t budget;
    Stage *const *stage; /* in a list that ends with nullptr */
    Proof proof;

    Mapper *mapper;
    Forgetter forgetter;
    RegionMap map;
    Roam roam;
    bool has_roamed; /* to the end, so that the verdict is known */
    Classes classes;
    Tour tour;
    Hunt hunt;
    Shortest *shortest;
    bool *reached; /* for each region, if that is known for certain */
};

static bool map_regions(Prover *prover, Slice *slice) {
    if (!prover->mapper)
        prover->mapper = mapper_begin(prover->world, prover->from.cell, &prover->map);
    if (!mapper_advance(prover->mapper, slice) || !forgetter_advance(&prover->forgetter, &prover->map, slice))
        return false;
    const int64_t usual = USUAL_BUDGET + BUDGET_AN_ARC * (int64_t)prover->map.arcs.count;
    prover->classes = classes_create(&prover->map, prover->budget ? prover->budget : usual);
    return true;
}

static bool roam(Prover *prover, bool stops_at_exit, Slice *slice) {
    if (!prover->roam.map) {
        if (!roam_suits(&prover->map))
            return true;
        prover->roam =
            roam_begin(&prover->map, prover->from, stops_at_exit, prover->classes.budget / ROAM_SHARE);
    }
    if (!roam_advance(&prover->roam, slice))
        return false;
    prover->has_roamed = prover->roam.budget >= 0;
    if (prover->has_roamed && prover->roam.winner == NONE)
        prover->proof.verdict = VERDICT_NO_WAY_OUT;
    if (prover->has_roamed && !stops_at_exit)
        prover->reached = memory_copy(prover->roam.reached, prover->map.regions.count * sizeof(bool));
    return true;
}

static bool roam_all(Prover *prover, Slice *slice) {
    return roam(prover, false, slice);
}

static bool roam_to_exit(Prover *prover, Slice *slice) {
    return prover->proof.steps != NONE || roam(prover, true, slice);
}

static bool take_tour(Prover *prover, TourGoal goal, Slice *slice) {
    if (!prover->tour.classes)
        prover->tour =
            tour_begin(&prover->classes, classes_start(&prover->classes, prover->from, (Items){}, 0), goal);
    return tour_advance(&prover->tour, slice);
}

static void judge_tour(Prover *prover) {
    if (prover->tour.winner == NONE)
        prover->proof.verdict = classes_are_spent(&prover->classes) ? VERDICT_UNDECIDED : VERDICT_NO_WAY_OUT;
}

/* Finds all that can be reached, and whether an exit is among it. */
static bool survey(Prover *prover, Slice *slice) {
    if (prover->has_roamed)
        return true;
    if (!take_tour(prover, TOUR_ALL, slice))
        return false;
    judge_tour(prover);
    if (classes_are_spent(&prover->classes))
        prover->proof.verdict = VERDICT_UNDECIDED;
    else
        prover->reached = memory_copy(prover->classes.reached, prover->map.regions.count * sizeof(bool));
    tour_free(&prover->tour);
    return true;
}

static bool hunt_traps(Prover *prover, Slice *slice) {
    if (prover->proof.verdict != VERDICT_OK || prover->has_roamed)
        return true;
    if (!prover->hunt.classes)
        prover->hunt = hunt_begin(&prover->classes, prover->from);
    if (!hunt_advance(&prover->hunt, slice))
        return false;

    if (prover->hunt.trap_arc != NONE) {
        prover->proof.verdict = VERDICT_TRAP;
        prover->proof.trap_cell = hunt_route(&prover->hunt, &prover->proof.trap);
    } else if (classes_are_spent(&prover->classes)) {
        prover->proof.verdict = VERDICT_UNDECIDED;
    }
    return true;
}

static bool measure(Prover *prover, Slice *slice) {
    if (prover->proof.verdict == VERDICT_NO_WAY_OUT)
        return true;
    if (!prover->shortest)
        prover->shortest = shortest_begin(prover->world, prover->from);
    if (!shortest_advance(prover->shortest, slice))
        return false;
    prover->proof.steps = shortest_route(prover->shortest, &prover->proof.solution);
    shortest_free(prover->shortest);
    prover->shortest = nullptr;
    return true;
}

static bool map_unless_solved(Prover *prover, Slice *slice) {
    return prover->proof.steps != NONE || map_regions(prover, slice);
}

/* The search for the shortest way gives up sooner than a tour does. */
static bool find_any_way(Prover *prover, Slice *slice) {
    const Verdict verdict = prover->proof.verdict;
    if (prover->proof.steps != NONE || verdict == VERDICT_NO_WAY_OUT || verdict == VERDICT_UNDECIDED)
        return true;
    if (prover->has_roamed) {
        roam_route(&prover->roam, &prover->proof.solution);
        return true;
    }
    /* After a survey, this tour is only the beginning of that one. */
    if (prover->reached)
        prover->classes.budget = INT64_MAX;
    if (!take_tour(prover, TOUR_TO_EXIT, slice))
        return false;

    Standpoint at = prover->from;
    if (prover->tour.winner != NONE) {
        tour_route(&prover->tour, prover->tour.winner, &at, &prover->proof.solution);
        assert(world_is_exit(prover->world, at.cell));
    }
    judge_tour(prover);
    return true;
}

static bool find_exit(Prover *prover, Slice *slice) {
    if (prover->has_roamed)
        return true;
    if (!take_tour(prover, TOUR_TO_EXIT, slice))
        return false;
    judge_tour(prover);
    return true;
}

static Stage *const STAGES[][7] = {
    [ASK_ALL] = {map_regions, roam_all, survey, hunt_traps, measure, find_any_way, nullptr},
    [ASK_VERDICT] = {map_regions, roam_all, survey, hunt_traps, find_any_way, nullptr},
    [ASK_WAY] = {measure, map_unless_solved, roam_to_exit, find_any_way, nullptr},
    [ASK_WINNABLE] = {map_regions, roam_to_exit, find_exit, nullptr},
};

Prover *prover_begin(const World *world, ProofOptions options) {
    Prover *prover = NEW(Prover, 1);
    *prover = (Prover){.world = world,
                       .from = options.from ? *options.from : standpoint_at_start(world),
                       .budget = options.budget,
                       .stage = STAGES[options.question],
                       .proof = {.verdict = VERDICT_OK, .steps = NONE}};
    prover->advice = options.advice;
    return prover;
}

bool prover_advance(Prover *prover, Slice slice) {
    while (*prover->stage && (*prover->stage)(prover, &slice))
        prover->stage++;
    return !*prover->stage;
}

Proof prover_finish(Prover *prover, Problems *problems) {
    assert(!*prover->stage);
    const Proof proof = prover->proof;
    if (problems && prover->reached)
        report_unreached(&prover->map, prover->reached, problems, prover->advice);
    if (problems && proof.verdict == VERDICT_TRAP)
        report_trap(prover->world, &prover->map.arcs.items[prover->hunt.trap_arc], prover->from, &proof,
                    problems);
    if (problems)
        report_verdict(prover->world, proof.verdict, problems);
    prover->proof = (Proof){};
    prover_cancel(prover);
    return proof;
}

void prover_cancel(Prover *prover) {
    if (!prover)
        return;
    proof_free(&prover->proof);
    shortest_free(prover->shortest);
    hunt_free(&prover->hunt);
    tour_free(&prover->tour);
    roam_free(&prover->roam);
    classes_free(&prover->classes);
    mapper_free(prover->mapper);
    forgetter_free(&prover->forgetter);
    regions_free(&prover->map);
    free(prover->reached);
    free(prover);
}

Proof prove(const World *world, ProofOptions options, Problems *problems) {
    Prover *prover = prover_begin(world, options);
    prover_advance(prover, WHOLE_SLICE);
    return prover_finish(prover, problems);
}

void proof_free(Proof *proof) {
    free(proof->solution.items);
    free(proof->trap.items);
    *proof = (Proof){.steps = NONE};
}
