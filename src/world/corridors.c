/* Routes corridors over the board, and keeps walls open for those still to come. */
#include "world/board.h"

enum {
    NEAR = 4,         /* units within which a new piece may shut a wall in */
    OPEN_SPACE = 150, /* a pocket of this many units counts as outdoors */
    COST_STEP = 2,
    COST_TURN = 3,
    COST_BRUSH = 1,
    COST_BLOCKING = 14,
};

static Cell unit_of(const Board *board, int index) {
    return (Cell){index % board->bounds.width + board->bounds.x,
                  index / board->bounds.width + board->bounds.y};
}

/* nullptr if there is none. */
static const Piece *piece_at(const Board *board, Cell unit) {
    const int number = rect_has(board->bounds, unit) ? board->squares[board_index(board, unit)].piece : 0;
    return number ? &board->pieces.items[number - 1] : nullptr;
}

/* Whether a corridor in this unit could take the connection into a placed node. */
static bool is_port(const Board *board, const Connection *connection, int node, Cell unit) {
    const Piece corridor = {{unit.x, unit.y, 1, 1}, .node = NONE};
    return board_find_edge(board, connection, &board->pieces.items[board->piece_of[node]], &corridor,
                           connection_side(connection, node), &(Cell){});
}

static int waiting_at(const Board *board, int node, Side side) {
    int waiting = 0;
    ARRAY_EACH(const int, connection, board->graph->nodes.items[node].sides[side])
        waiting += !board_is_joined(board, *connection);
    return waiting;
}

/* Corridors shun walls that others still need. */
static int cost_of(const Board *board, Cell unit, const Connection *connection) {
    int cost = COST_STEP;
    SIDE_EACH(side) {
        const Piece *piece = piece_at(board, cell_step(unit, side));
        if (!piece)
            continue;
        cost += COST_BRUSH;
        if (piece->node == NONE)
            continue;
        const bool own = (piece->node == connection->nodes[0] || piece->node == connection->nodes[1]) &&
                         connection_side(connection, piece->node) == side_opposite(side);
        if (waiting_at(board, piece->node, side_opposite(side)) > own)
            cost += COST_BLOCKING;
    }
    return cost;
}

static void offer(Board *board, const Connection *connection, Cell unit, int cost, Side from) {
    /* Nothing is gained by straying far from all that is placed. */
    if (!rect_has(rect_grow(ARRAY_LAST(board->pieces)->extent, 2), unit) || !board_is_free(board, unit) ||
        !board_keeps_to_limit(board, (Rect){unit.x, unit.y, 1, 1}))
        return;
    Square *square = &board->squares[board_index(board, unit)];
    cost += cost_of(board, unit, connection);
    if (square->visit == board->visit && square->cost <= cost)
        return;
    *square = (Square){.visit = board->visit, .cost = cost, .from = (uint8_t)from};
    const Rect goal = rect_beside(board_area(board, connection->nodes[0]), connection->side);
    const int left = abs(unit.x - int_clamp(unit.x, goal.x, goal.x + goal.width - 1)) +
                     abs(unit.y - int_clamp(unit.y, goal.y, goal.y + goal.height - 1));
    heap_push(&board->heap, cost + left * COST_STEP, board_index(board, unit));
}

bool board_lay(Board *board, int connection, const Cell *corners, int count) {
    const Connection *link = &board->graph->connections.items[connection];
    const int first = board->pieces.count;
    bool fits = is_port(board, link, link->nodes[0], corners[0]) &&
                is_port(board, link, link->nodes[1], corners[count - 1]);
    Cell from = corners[0];
    for (int i = 0; fits && i < count; i++) {
        const bool goes_on = i + 1 < count && (from.x == corners[i + 1].x || from.y == corners[i + 1].y);
        if (goes_on)
            continue;
        fits = board_has_room(board, rect_between(from, corners[i]), 0);
        if (fits)
            board_push(board, rect_between(from, corners[i]), NONE, connection);
        if (i + 1 < count)
            from = cell_step(corners[i], side_towards(corners[i], corners[i + 1]));
    }
    if (fits)
        board->corridor_of[connection] = first;
    else
        board_lift(board, first);
    return fits;
}

/* The search ran backwards, so following it from its end gives the units in order. */
static bool lay_corridor(Board *board, int connection, Cell unit) {
    ARRAY(Cell) units = {};
    ARRAY_PUSH(units, unit);
    for (Side way; (way = (Side)board->squares[board_index(board, unit)].from) != NO_SIDE;) {
        unit = cell_step(unit, way);
        ARRAY_PUSH(units, unit);
    }
    const bool laid = board_lay(board, connection, units.items, units.count);
    free(units.items);
    return laid;
}

bool board_route(Board *board, int connection, int reach) {
    const Connection *link = &board->graph->connections.items[connection];
    const Rect ports = rect_beside(board_area(board, link->nodes[1]), side_opposite(link->side));
    board->visit++;
    board->heap.count = 0;
    RECT_EACH(unit, ports)
        if (is_port(board, link, link->nodes[1], unit))
            offer(board, link, unit, 0, NO_SIDE);
    for (; board->heap.count && reach > 0; reach--) {
        const int index = heap_pop(&board->heap).value;
        const Cell unit = unit_of(board, index);
        const Square square = board->squares[index];
        board->work += 16;
        if (is_port(board, link, link->nodes[0], unit))
            return lay_corridor(board, connection, unit);
        SIDE_EACH(side)
            offer(board, link, cell_step(unit, side),
                  square.cost + (square.from != NO_SIDE && square.from != side_opposite(side)) * COST_TURN,
                  side_opposite(side));
    }
    return false;
}

/* Whether one can get from a free unit to open space, or to the connection's other end. */
static bool leads_out(Board *board, const Connection *connection, int node, Cell start) {
    const Rect extent = ARRAY_LAST(board->pieces)->extent;
    const int other = connection_other(connection, node);
    Cell found[OPEN_SPACE + SIDE_COUNT] = {start};
    board->squares[board_index(board, start)].visit = ++board->visit;
    for (int next = 0, count = 1; next < count; next++) {
        board->work += SIDE_COUNT;
        if (count >= OPEN_SPACE || !rect_has(extent, found[next]) ||
            (board_has(board, other) && is_port(board, connection, other, found[next])))
            return true;
        SIDE_EACH(side) {
            const Cell unit = cell_step(found[next], side);
            if (!board_is_free(board, unit) || board->squares[board_index(board, unit)].visit == board->visit)
                continue;
            board->squares[board_index(board, unit)].visit = board->visit;
            found[count++] = unit;
        }
    }
    return false;
}

static bool side_stays_open(Board *board, int node, Side side) {
    const Rect ports = rect_beside(board_area(board, node), side);
    const int waiting = waiting_at(board, node, side);
    ARRAY_EACH(const int, connection, board->graph->nodes.items[node].sides[side]) {
        const Connection *link = &board->graph->connections.items[*connection];
        if (!waiting || board_is_joined(board, *connection))
            continue;
        int free_units = 0;
        bool open = false;
        RECT_EACH(unit, ports)
            if (board_is_free(board, unit)) {
                free_units++;
                open = open || (is_port(board, link, node, unit) && leads_out(board, link, node, unit));
            }
        if (!open || free_units < waiting)
            return false;
    }
    return true;
}

bool board_leaves_ways_open(Board *board, int first) {
    for (int i = first; i < board->pieces.count; i++) {
        const Rect near = rect_grow(board->pieces.items[i].area, NEAR);
        RECT_EACH(unit, near) {
            const Piece *piece = piece_at(board, unit);
            board->work++;
            if (!piece || piece->node == NONE || unit.x != int_max(near.x, piece->area.x) ||
                unit.y != int_max(near.y, piece->area.y))
                continue;
            SIDE_EACH(side)
                if (!side_stays_open(board, piece->node, side))
                    return false;
        }
    }
    return true;
}
