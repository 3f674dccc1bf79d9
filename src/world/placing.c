/* Tries first to make all rooms touch, by sliding and backtracking. Failing that, it places each room once,
 * with corridors where they are needed, and starts again with wider gaps whenever it is shut in. */
#include "world/placing.h"

#include "base/random.h"

enum {
    TOUCHING_BUDGET = 3000000,
    WORK_BUDGET = 150000000,
    FIRST_NESTED_PASS = 9,
    NESTED_PASSES = 6,
    PASS_LIMIT = 40,
    SPOT_TRIES = 40,
    SHORT_ROUTE = 60,
    LONG_ROUTE = 40000
};

typedef struct {
    Board *board;
    const Graph *graph;
    int root;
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
        ARRAY_PUSH(placer->steps, (Step){node, parent, *connection, side, length, rank, 0, elder});
        length += node_length(&nodes[node], side);
        elder = node;
    }
    for (int i = first; i < placer->steps.count; i++) {
        placer->steps.items[i].siblings = placer->steps.count - first;
        placer->steps.items[i].offset += side_is_across(side) ? 0 : half_down(nodes[parent].width - length);
    }
}

static void order_steps(Placer *placer) {
    static const Side ORDER[SIDE_COUNT] = {NORTH, SOUTH, EAST, WEST};
    bool *seen = NEW(bool, placer->graph->nodes.count);
    seen[placer->root] = true;
    for (int i = NONE; i < placer->steps.count; i++) {
        const int node = i == NONE ? placer->root : placer->steps.items[i].node;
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

/* Slides 0, -1, 1, -2... from the usual place. Leaves the room on the board if it touches its parent there.
 */
static bool put_touching(Placer *placer, const Step *step, int slide) {
    Board *board = placer->board;
    const Rect area = area_beside(placer, step, step->offset + (slide % 2 ? -(slide + 1) / 2 : slide / 2), 0);
    board->work += 8;
    if (!rect_overlap(rect_beside(board_area(board, step->parent), step->side), area).width)
        return false;
    if (step->elder != NONE && (side_is_across(step->side) ? area.y < board_area(board, step->elder).y
                                                           : area.x < board_area(board, step->elder).x))
        return false;
    if (!board_has_room(board, area, 0))
        return false;
    board_put(board, step->node, area);
    if (board_is_joined(board, step->connection))
        return true;
    board_lift(board, board->pieces.count - 1);
    return false;
}

/* Counts the node's connections to placed rooms that it does not meet. With `reach`, it tries corridors
 * first. */
static int loose_ends(Placer *placer, int node, int reach) {
    int loose = 0;
    SIDE_EACH(side)
        ARRAY_EACH(const int, connection, placer->graph->nodes.items[node].sides[side])
            if (board_has(placer->board,
                          connection_other(&placer->graph->connections.items[*connection], node)) &&
                !board_is_joined(placer->board, *connection))
                loose += !(reach && board_route(placer->board, *connection, reach));
    return loose;
}

static bool place_all_touching(Placer *placer) {
    Board *board = placer->board;
    int *slides = NEW(int, placer->steps.count + 1), at = 0;
    while (at >= 0 && at < placer->steps.count && board->work < TOUCHING_BUDGET) {
        const Step *step = &placer->steps.items[at];
        board_lift(board, at + 1);
        if (slides[at] == slide_count(placer, step))
            slides[at--] = 0;
        else if (put_touching(placer, step, slides[at]++) && !loose_ends(placer, step->node, 0))
            at++;
    }
    free(slides);
    return at == placer->steps.count;
}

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

static bool place_apart(Placer *placer, const Step *step, Rect usual, int margin, Random *random) {
    Board *board = placer->board;
    const int count = board->pieces.count;
    for (int draw = 0, tries = 0; tries < SPOT_TRIES && draw < 50 * SPOT_TRIES && board->work < WORK_BUDGET;
         draw++) {
        const int spread = (draw + 7) / 8 + tries * tries / 16;
        Rect area = usual;
        area.x += random_below(random, 2 * spread + 1) - spread;
        area.y += random_below(random, 2 * spread + 1) - spread;
        if (!board_has_room(board, area, margin))
            continue;
        tries++;
        board_put(board, step->node, area);
        if ((board_is_joined(board, step->connection) ||
             board_route(board, step->connection, LONG_ROUTE / 8)) &&
            board_leaves_ways_open(board, count))
            return true;
        board_lift(board, count);
    }
    return false;
}

static int close_loops(Placer *placer, Random *random) {
    Board *board = placer->board;
    const int count = placer->graph->connections.count, first = count ? random_below(random, count) : 0;
    /* Short corridors go first, as they are the least in the way. */
    for (int reach = SHORT_ROUTE; reach <= LONG_ROUTE; reach *= 5)
        for (int i = 0; i < count; i++) {
            const int connection = (first + i) % count;
            if (board_has(board, placer->graph->connections.items[connection].nodes[0]) &&
                !board_is_joined(board, connection) &&
                (board->work > WORK_BUDGET || !board_route(board, connection, reach)) &&
                reach * 5 > LONG_ROUTE)
                return connection;
        }
    return NONE;
}

/* Passes take turns: touching where they can, with a gap beside each parent, and on a lattice. */
static int place_greedily(Placer *placer, int pass) {
    const int style = pass % 3, gap = 1 + pass / 3;
    Random random = {(uint64_t)pass};
    board_lift(placer->board, 1);
    ARRAY_EACH(const Step, step, placer->steps) {
        if (style == 0 && place_touching(placer, step))
            continue;
        const Rect usual =
            style == 1
                ? lattice_area(placer, step, gap)
                : area_beside(placer, step,
                              step->offset + (style ? (2 * step->rank - step->siblings + 1) * gap : 0), gap);
        if (!place_apart(placer, step, usual, style == 1 ? 0 : gap / 2 + (style == 2), &random))
            return step->connection;
        if (style == 1)
            loose_ends(placer, step->node, SHORT_ROUTE + 4 * gap);
    }
    return close_loops(placer, &random);
}

static int place_roomily(Placer *placer, int pass) {
    board_lift(placer->board, 1);
    return place_nested(placer->board, placer->root, placer->steps.items, placer->steps.count,
                        pass - FIRST_NESTED_PASS)
               ? close_loops(placer, &(Random){(uint64_t)pass})
               : placer->steps.items[0].connection;
}

/* It is the first pass's failure that is reported, since later ones are stranger. */
static int place_with_corridors(Placer *placer) {
    Board *board = placer->board;
    const int failed = place_greedily(placer, 0);
    const bool overflowed = board->overflowed;
    for (int pass = 1; failed != NONE && pass < PASS_LIMIT; pass++) {
        const bool nests = pass >= FIRST_NESTED_PASS && pass < FIRST_NESTED_PASS + NESTED_PASSES;
        if (pass == FIRST_NESTED_PASS)
            board->work = 0;
        if (board->work < WORK_BUDGET &&
            (nests ? place_roomily(placer, pass) : place_greedily(placer, pass)) == NONE)
            return NONE;
    }
    board->overflowed = overflowed;
    return failed;
}

int place_nodes(Board *board, int root) {
    Placer placer = {board, board->graph, root, .largest = {1, 1}};
    const Node *node = &board->graph->nodes.items[root];
    order_steps(&placer);
    board_put(board, root, (Rect){0, 0, node->width, node->height});
    const int failed = place_all_touching(&placer) ? NONE : place_with_corridors(&placer);
    free(placer.steps.items);
    return failed;
}
