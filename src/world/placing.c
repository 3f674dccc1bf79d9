/* The search for a place for each room.
 *
 * A *node* is a room, measured in *units* of 5x4 cells, and a *connection* says on which side of one node
 * another must be reached (graph.h). A connection is *joined* once its nodes share a wall with room for a
 * door, or a corridor runs between them. Nodes and lengths of corridor are *pieces*, stacked on a *board*
 * (board.h).
 *
 * A walk outwards from the pinned nodes, or else from the root, gives each other node a *step*: the *parent*
 * that it is placed beside, and its usual *offset* along that wall. Connections that are no node's step close
 * *loops*.
 *
 *            +---+-----+
 *            | b |  c  |        steps: b and c north of a, d east of a
 *            +-+-+---+-+        loop:  c to d, by the corridor marked :
 *              |  a  |:
 *              |     +---+
 *              +-----+ d |
 *                    +---+
 *
 * The invariant: pieces never overlap, and every placed node is joined to its parent. A trial is undone by
 * lifting pieces off the top of the stack, which keeps that true.
 *
 * The search first tries for no corridors at all, by sliding rooms along their walls and backtracking.
 * Failing that, it makes *passes*, each of which places every room once and then routes the loops. Later
 * passes leave wider gaps, in three styles by turns, and a few use nesting.c, which fits any tree. Work is
 * counted, never timed, and chance is seeded, so a level has the same layout everywhere. Released levels rely
 * on each choice here. */
#include "world/placing.h"

#include <assert.h>

#include "base/random.h"

enum {
    TOUCHING_BUDGET = 3000000,
    WORK_BUDGET = 150000000,
    FIRST_NESTED_PASS = 9,
    NESTED_PASSES = 6,
    PASS_LIMIT = 40,
    SPOT_TRIES = 40, /* free spots that a room is tried in */
    SPOT_DRAWS = 50 * SPOT_TRIES,
    SLIDE_WORK = 8,
    SHORT_ROUTE = 60,
    LONG_ROUTE = 40000, /* squares that a corridor's search may visit */
    PARENT_ROUTE = LONG_ROUTE / 8,
    ROUTE_GROWTH = 5,
};

typedef enum {
    STYLE_TOUCHING, /* against its parent wherever it fits */
    STYLE_LATTICE,  /* on a grid as coarse as the largest room */
    STYLE_SPACED,   /* with a gap to its parent and its siblings */
    STYLE_COUNT,
} Style;

typedef struct {
    Board *board;
    const Graph *graph;
    int root;
    int fixed; /* pieces that never move: the pinned nodes, or else the root */
    ARRAY(Step) steps;
    Cell largest;
} Placer;

static int half_down(int value) {
    return (value - (value < 0)) / 2;
}

static void add_group(Placer *placer, int parent, Side side, bool *seen) {
    const Node *nodes = placer->graph->nodes.items;
    const int first = placer->steps.count;
    int length = 0, elder = NONE;
    ARRAY_EACH(const int, connection, nodes[parent].sides[side]) {
        const int node = connection_other(&placer->graph->connections.items[*connection], parent),
                  rank = placer->steps.count - first;
        if (seen[node])
            continue;
        seen[node] = true;
        ARRAY_PUSH(placer->steps, (Step){.node = node,
                                         .parent = parent,
                                         .connection = *connection,
                                         .side = side,
                                         .offset = length,
                                         .rank = rank,
                                         .elder = elder});
        length += node_length(&nodes[node], side);
        elder = node;
    }

    /* A row to the north or south is centred on its parent. */

    for (int i = first; i < placer->steps.count; i++) {
        placer->steps.items[i].siblings = placer->steps.count - first;
        placer->steps.items[i].offset += side_is_across(side) ? 0 : half_down(nodes[parent].width - length);
    }
}

static void order_steps(Placer *placer) {
    static const Side ORDER[SIDE_COUNT] = {NORTH, SOUTH, EAST, WEST};
    bool *seen = NEW(bool, placer->graph->nodes.count);
    const Piece *fixed = placer->board->pieces.items;
    for (int i = 0; i < placer->fixed; i++)
        seen[fixed[i].node] = true;
    for (int i = -placer->fixed; i < placer->steps.count; i++) {
        const int node = i < 0 ? fixed[placer->fixed + i].node : placer->steps.items[i].node;
        placer->largest = (Cell){int_max(placer->largest.x, placer->graph->nodes.items[node].width),
                                 int_max(placer->largest.y, placer->graph->nodes.items[node].height)};
        SIDE_EACH(turn)
            add_group(placer, node, ORDER[turn], seen);
    }
    free(seen);
}

static Rect area_beside(const Placer *placer, const Step *step, int offset, int gap) {
    const Rect parent = board_area(placer->board, step->parent);
    const Node *node = &placer->graph->nodes.items[step->node];
    if (side_is_across(step->side))
        return (Rect){step->side == EAST ? parent.x + parent.width + gap : parent.x - node->width - gap,
                      parent.y + offset, node->width, node->height};
    return (Rect){parent.x + offset,
                  step->side == SOUTH ? parent.y + parent.height + gap : parent.y - node->height - gap,
                  node->width, node->height};
}

static int slide_count(const Placer *placer, const Step *step) {
    const Node *nodes = placer->graph->nodes.items;
    return 2 * (abs(step->offset) + node_length(&nodes[step->parent], step->side) +
                node_length(&nodes[step->node], step->side));
}

/* Siblings keep the order in which they are listed. */
static bool passes_elder(const Board *board, const Step *step, Rect area) {
    if (step->elder == NONE)
        return false;
    const Rect elder = board_area(board, step->elder);
    return side_is_across(step->side) ? area.y < elder.y : area.x < elder.x;
}

/* Leaves the room on the board if it touches its parent there. */
static bool put_touching(Placer *placer, const Step *step, int slide) {
    Board *board = placer->board;
    const Rect area = area_beside(placer, step, step->offset + zigzag(slide), 0);
    board->work += SLIDE_WORK;
    if (!rect_overlap(rect_beside(board_area(board, step->parent), step->side), area).width)
        return false;
    if (passes_elder(board, step, area) || !board_has_room(board, area, 0))
        return false;

    board_put(board, step->node, area);
    if (board_is_joined(board, step->connection))
        return true;
    board_lift(board, board->pieces.count - 1);
    return false;
}

/* Counts the node's connections to placed rooms that are not joined. With `reach`, it tries corridors first.
 */
static int loose_ends(Placer *placer, int node, int reach) {
    Board *board = placer->board;
    int loose = 0;
    SIDE_EACH(side)
        ARRAY_EACH(const int, connection, placer->graph->nodes.items[node].sides[side]) {
            const int other = connection_other(&placer->graph->connections.items[*connection], node);
            if (!board_has(board, other) || board_is_joined(board, *connection))
                continue;
            const bool is_routed = reach && board_route(board, *connection, reach);
            loose += !is_routed;
        }
    return loose;
}

/* Backtracks over the slides of every step. Their pieces lie in order on the fixed ones. */
static bool place_all_touching(Placer *placer) {
    Board *board = placer->board;
    int *slides = NEW(int, placer->steps.count + 1);
    int at = 0;
    while (at >= 0 && at < placer->steps.count && board->work < TOUCHING_BUDGET) {
        const Step *step = &placer->steps.items[at];
        const int slide = slides[at];
        board_lift(board, placer->fixed + at);
        if (slide == slide_count(placer, step)) {
            slides[at] = 0;
            at--;
            continue;
        }

        slides[at]++;
        if (put_touching(placer, step, slide) && !loose_ends(placer, step->node, 0))
            at++;
    }
    free(slides);
    return at == placer->steps.count;
}

/* Takes the slide that leaves the fewest loops open, and shuts in no wall that is still needed. */
static bool place_touching(Placer *placer, const Step *step) {
    const int count = placer->board->pieces.count;
    int best = NONE, fewest = INT32_MAX;
    for (int slide = 0; slide < slide_count(placer, step) && fewest > 0; slide++) {
        if (!put_touching(placer, step, slide))
            continue;
        const int loose = loose_ends(placer, step->node, 0);
        if (loose < fewest && board_leaves_ways_open(placer->board, count)) {
            best = slide;
            fewest = loose;
        }
        board_lift(placer->board, count);
    }
    return best != NONE && put_touching(placer, step, best);
}

/* On a lattice, rooms that form a grid stay in line whatever their sizes. */
static Rect lattice_area(const Placer *placer, const Step *step, int gap) {
    const Rect parent = board_area(placer->board, step->parent);
    const Cell pitch = {placer->largest.x + gap, placer->largest.y + gap}, ahead = side_vector(step->side);
    const int along = step->rank - (step->siblings - 1) / 2;
    Rect area = area_beside(placer, step, 0, 0);
    area.x = parent.x + (ahead.x ? ahead.x : along) * pitch.x;
    area.y = parent.y + (ahead.y ? ahead.y : along) * pitch.y;
    return area;
}

/* Tries spots at random around the usual one, ever farther out, with a corridor to the parent. */
static bool place_apart(Placer *placer, const Step *step, Rect usual, int margin, Random *random) {
    Board *board = placer->board;
    const int count = board->pieces.count;
    for (int draw = 0, tries = 0; tries < SPOT_TRIES && draw < SPOT_DRAWS && board->work < WORK_BUDGET;
         draw++) {
        const int spread = (draw + 7) / 8 + tries * tries / 16;
        Rect area = usual;
        area.x += random_below(random, 2 * spread + 1) - spread;
        area.y += random_below(random, 2 * spread + 1) - spread;
        if (!board_has_room(board, area, margin))
            continue;

        tries++;
        board_put(board, step->node, area);
        if (!board_is_joined(board, step->connection))
            board_route(board, step->connection, PARENT_ROUTE);
        if (board_is_joined(board, step->connection) && board_leaves_ways_open(board, count))
            return true;
        board_lift(board, count);
    }
    return false;
}

/* Short corridors go first, as they are the least in the way. Returns NONE, or the loop that stays open. */
static int close_loops(Placer *placer, Random *random) {
    Board *board = placer->board;
    const int count = placer->graph->connections.count;
    const int first = count ? random_below(random, count) : 0;
    for (int reach = SHORT_ROUTE; reach <= LONG_ROUTE; reach *= ROUTE_GROWTH) {
        const bool is_last_try = reach * ROUTE_GROWTH > LONG_ROUTE;
        for (int i = 0; i < count; i++) {
            const int connection = (first + i) % count;
            if (!board_has(board, placer->graph->connections.items[connection].nodes[0]) ||
                board_is_joined(board, connection))
                continue;
            const bool is_routed = board->work <= WORK_BUDGET && board_route(board, connection, reach);
            if (!is_routed && is_last_try)
                return connection;
        }
    }
    return NONE;
}

static bool place_in_style(Placer *placer, const Step *step, Style style, int gap, Random *random) {
    if (style == STYLE_TOUCHING)
        return place_touching(placer, step) ||
               place_apart(placer, step, area_beside(placer, step, step->offset, gap), gap / 2, random);

    if (style == STYLE_SPACED) {
        const int fanned = step->offset + (2 * step->rank - step->siblings + 1) * gap;
        return place_apart(placer, step, area_beside(placer, step, fanned, gap), gap / 2 + 1, random);
    }

    /* Neighbours on a lattice are joined at once, while the way between them is still straight. */
    if (!place_apart(placer, step, lattice_area(placer, step, gap), 0, random))
        return false;
    loose_ends(placer, step->node, SHORT_ROUTE + 4 * gap);
    return true;
}

/* These two are the kinds of pass. Each returns NONE, or the connection that it could not make. */
static int place_greedily(Placer *placer, int pass) {
    const Style style = (Style)(pass % STYLE_COUNT);
    const int gap = 1 + pass / STYLE_COUNT;
    Random random = {(uint64_t)pass};
    board_lift(placer->board, placer->fixed);
    ARRAY_EACH(const Step, step, placer->steps)
        if (!place_in_style(placer, step, style, gap, &random))
            return step->connection;
    return close_loops(placer, &random);
}

static int place_roomily(Placer *placer, int pass) {
    const int margin = pass - FIRST_NESTED_PASS;
    board_lift(placer->board, placer->fixed);
    if (!place_nested(placer->board, placer->root, placer->steps.items, placer->steps.count, margin))
        return placer->steps.items[0].connection;
    return close_loops(placer, &(Random){(uint64_t)pass});
}

/* It is the first pass's failure that is reported, since later ones are stranger. */
static int place_with_corridors(Placer *placer) {
    Board *board = placer->board;
    const int failed = place_greedily(placer, 0);
    const bool overflowed = board->overflowed;
    for (int pass = 1; failed != NONE && pass < PASS_LIMIT; pass++) {
        const bool nests = !placer->graph->nodes.items[board->pieces.items[0].node].is_pinned &&
                           pass >= FIRST_NESTED_PASS && pass < FIRST_NESTED_PASS + NESTED_PASSES;
        if (pass == FIRST_NESTED_PASS)
            board->work = 0;
        if (board->work >= WORK_BUDGET)
            continue;

        int (*const place)(Placer *, int) = nests ? place_roomily : place_greedily;
        if (place(placer, pass) == NONE)
            return NONE;
    }
    board->overflowed = overflowed;
    return failed;
}

int place_nodes(Board *board, int root) {
    Placer placer = {.board = board, .graph = board->graph, .root = root, .largest = {1, 1}};
    const Node *nodes = board->graph->nodes.items;
    for (int node = 0; node < board->graph->nodes.count; node++)
        if (nodes[node].is_pinned)
            board_put(board, node, node_pinned_area(&nodes[node]));
    if (!board->pieces.count)
        board_put(board, root, (Rect){0, 0, nodes[root].width, nodes[root].height});
    placer.fixed = board->pieces.count;
    order_steps(&placer);

    /* Only pinned rooms can be left apart by the first try. */
    int failed = NONE;
    if (!place_all_touching(&placer) || close_loops(&placer, &(Random){}) != NONE)
        failed = place_with_corridors(&placer);
    ARRAY_EACH(const Step, step, placer.steps)
        assert(failed != NONE || board_is_joined(board, step->connection));
    free(placer.steps.items);
    return failed;
}
