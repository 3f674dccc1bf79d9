/* The layout of last resort, which fits any tree of rooms. Each room and all beyond it get a box of their
 * own, with a clear lane from the room's way in to the edge of the box. Boxes stand in a row off each wall,
 * and corridors fan out to their lanes. */
#include "world/placing.h"

typedef struct {
    int way_in;                  /* the connection to its parent, or NONE */
    Rect box;                    /* from its own corner */
    Cell corner;                 /* from its parent's */
    int port;                    /* the unit along its wall where the way in meets it */
    int parent_port, turn_depth; /* where its corridor leaves the parent, and how far out it turns */
} Nest;

typedef struct {
    Board *board;
    const Graph *graph;
    Nest *nests;
    int margin;
} Nester;

static int along_of(Cell cell, Side side) {
    return side_is_across(side) ? cell.y : cell.x;
}

static int length_of(Rect rect, Side side) {
    return side_is_across(side) ? rect.height : rect.width;
}

static Rect own_area(const Node *node) {
    return (Rect){0, 0, node->width, node->height};
}

/* How far a box reaches past a room's wall. */
static int overhang(Rect box, const Node *node, Side side) {
    const int reaches[SIDE_COUNT] = {-box.y, box.x + box.width - node->width,
                                     box.y + box.height - node->height, -box.x};
    return reaches[side];
}

/* Depth 0 is just outside the wall. */
static Cell unit_off(const Node *node, Side side, int along, int depth) {
    const Rect beside = rect_beside(own_area(node), side);
    return cell_move(side_is_across(side) ? (Cell){beside.x, along} : (Cell){along, beside.y}, side, depth);
}

/* The first unit from `from` on that could hold the connection's door, or else `from`. */
static int usable_port(const Graph *graph, int connection, int node, int from) {
    const Connection *link = &graph->connections.items[connection];
    const Side side = connection_side(link, node);
    for (int cell = from * unit_length(side);
         cell < node_length(&graph->nodes.items[node], side) * unit_length(side); cell++)
        if (connection_fits(graph, link, node, cell))
            return cell / unit_length(side);
    return from;
}

/* nullptr for the way in, and for a loop, which only keep a lane clear. */
static Nest *child_by(const Nester *nester, int connection, int node) {
    Nest *other = &nester->nests[connection_other(&nester->graph->connections.items[connection], node)];
    return other->way_in == connection ? other : nullptr;
}

static void add_row(Nester *nester, int index, Side side) {
    const Node *node = &nester->graph->nodes.items[index];
    const Ints ways = node->sides[side];
    Nest *nest = &nester->nests[index];
    int *ports = NEW(int, 2 * ways.count), *lanes = ports + ways.count, shift = 0;
    for (int i = 0, cursor = 0; i < ways.count; i++) {
        const Nest *child = child_by(nester, ways.items[i], index);
        ports[i] = usable_port(nester->graph, ways.items[i], index, i ? ports[i - 1] + 1 : 0);
        lanes[i] = cursor + (child ? child->port - along_of((Cell){child->box.x, child->box.y}, side) : 0);
        cursor += (child ? length_of(child->box, side) : 1) + nester->margin;
        if (ways.items[i] == nest->way_in)
            nest->port = ports[i];
        if (i == 0 || ways.items[i] == nest->way_in)
            shift = ports[i] - lanes[i];
    }
    const int base = overhang(nest->box, node, side) + nester->margin;
    for (int i = 0; i < ways.count; i++) {
        Nest *child = child_by(nester, ways.items[i], index);
        const Node *guest =
            &nester->graph->nodes
                 .items[connection_other(&nester->graph->connections.items[ways.items[i]], index)];
        const Cell lane =
            unit_off(node, side, lanes[i] + shift,
                     base + ways.count - 1 + (child ? overhang(child->box, guest, side_opposite(side)) : 0));
        nest->box = rect_union(nest->box, rect_around(lane, 0));
        if (!child)
            continue;
        const Cell door = unit_off(guest, side_opposite(side), child->port, 0);
        /* The outermost corridor turns first, so none crosses another. */
        child->parent_port = ports[i];
        child->turn_depth = base + (lanes[i] + shift < ports[i] ? i : ways.count - 1 - i);
        child->corner = (Cell){lane.x - door.x, lane.y - door.y};
        nest->box =
            rect_union(nest->box, (Rect){child->corner.x + child->box.x, child->corner.y + child->box.y,
                                         child->box.width, child->box.height});
    }
    free(ports);
}

/* The flanks go first, since the rows before and behind must clear them. */
static void measure(Nester *nester, int index) {
    static const int TURNS[SIDE_COUNT] = {1, 3, 2, 0};
    Nest *nest = &nester->nests[index];
    const Side entry = nest->way_in == NONE
                           ? SOUTH
                           : connection_side(&nester->graph->connections.items[nest->way_in], index);
    nest->box = own_area(&nester->graph->nodes.items[index]);
    for (int i = 0; i < SIDE_COUNT; i++)
        add_row(nester, index, side_turn(entry, TURNS[i]));
}

static bool put_nested(Nester *nester, const Step *step) {
    const Node *parent = &nester->graph->nodes.items[step->parent],
               *node = &nester->graph->nodes.items[step->node];
    const Nest *nest = &nester->nests[step->node];
    const Rect from = board_area(nester->board, step->parent),
               area = {from.x + nest->corner.x, from.y + nest->corner.y, node->width, node->height};
    const Cell origin = {from.x, from.y};
    const int lane = along_of(nest->corner, step->side) + nest->port;
    const Cell corners[] = {
        cell_add(origin, unit_off(parent, step->side, nest->parent_port, 0)),
        cell_add(origin, unit_off(parent, step->side, nest->parent_port, nest->turn_depth)),
        cell_add(origin, unit_off(parent, step->side, lane, nest->turn_depth)),
        cell_add((Cell){area.x, area.y}, unit_off(node, side_opposite(step->side), nest->port, 0))};
    const Cell backwards[] = {corners[3], corners[2], corners[1], corners[0]};
    if (!board_has_room(nester->board, area, 0))
        return false;
    board_put(nester->board, step->node, area);
    /* A corridor that does not fit is left for the router. */
    board_lay(nester->board, step->connection,
              connection_end(&nester->graph->connections.items[step->connection], step->parent) ? backwards
                                                                                                : corners,
              COUNT_OF(corners));
    return true;
}

bool place_nested(Board *board, int root, const Step *steps, int count, int margin) {
    Nester nester = {board, board->graph, NEW(Nest, board->graph->nodes.count), margin};
    for (int i = 0; i < board->graph->nodes.count; i++)
        nester.nests[i].way_in = NONE;
    for (int i = 0; i < count; i++)
        nester.nests[steps[i].node].way_in = steps[i].connection;
    for (int i = count - 1; i >= NONE; i--)
        measure(&nester, i == NONE ? root : steps[i].node);
    int placed = 0;
    while (placed < count && put_nested(&nester, &steps[placed]))
        placed++;
    free(nester.nests);
    return placed == count;
}
