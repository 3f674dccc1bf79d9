#include "world/board.h"

enum {
    WIDTH_LIMIT = PLAN_SIDE_LIMIT / UNIT_WIDTH,
    HEIGHT_LIMIT = PLAN_SIDE_LIMIT / UNIT_HEIGHT,
    NEAR = 4,         /* units within which a new piece may shut a wall in */
    OPEN_SPACE = 150, /* a pocket of this many units counts as outdoors */
    COST_STEP = 2,
    COST_TURN = 3,
    COST_BRUSH = 1,
    COST_BLOCKING = 14,
};

Board board_create(const Graph *graph) {
    /* Ample for every room in a line with corridors between, up to the size limit. */
    int64_t span = 16;
    ARRAY_EACH(const Node, node, graph->nodes)
        span += 4 * (int_max(node->width, node->height) + 6);
    const int across = span < WIDTH_LIMIT ? (int)span : WIDTH_LIMIT + 1,
              down = span < HEIGHT_LIMIT ? (int)span : HEIGHT_LIMIT + 1;
    Board board = {graph, .piece_of = NEW(int, graph->nodes.count),
                   .corridor_of = NEW(int, graph->connections.count),
                   .bounds = {-across, -down, 2 * across, 2 * down}};
    board.squares = NEW(Square, board.bounds.width * board.bounds.height);
    memset(board.piece_of, NONE, sizeof(int) * graph->nodes.count);
    memset(board.corridor_of, NONE, sizeof(int) * graph->connections.count);
    return board;
}

void board_free(Board *board) {
    free(board->pieces.items);
    free(board->piece_of);
    free(board->corridor_of);
    free(board->squares);
    free(board->heap.items);
}

static int index_of(const Board *board, Cell unit) {
    return (unit.y - board->bounds.y) * board->bounds.width + unit.x - board->bounds.x;
}

static Cell unit_of(const Board *board, int index) {
    return (Cell){index % board->bounds.width + board->bounds.x,
                  index / board->bounds.width + board->bounds.y};
}

static bool is_free(const Board *board, Cell unit) {
    return rect_has(board->bounds, unit) && !board->squares[index_of(board, unit)].piece;
}

/* NULL if there is none. */
static const Piece *piece_at(const Board *board, Cell unit) {
    const int number = rect_has(board->bounds, unit) ? board->squares[index_of(board, unit)].piece : 0;
    return number ? &board->pieces.items[number - 1] : NULL;
}

static Rect extent_with(const Board *board, Rect area) {
    return board->pieces.count ? rect_union(ARRAY_LAST(board->pieces)->extent, area) : area;
}

static bool keeps_to_limit(Board *board, Rect area) {
    const Rect extent = extent_with(board, area);
    const bool fits = extent.width <= WIDTH_LIMIT && extent.height <= HEIGHT_LIMIT;
    board->overflowed |= !fits;
    return fits;
}

bool board_has_room(Board *board, Rect area, int margin) {
    const Rect wanted = rect_grow(area, margin);
    if (!keeps_to_limit(board, area))
        return false;
    RECT_EACH(unit, wanted) {
        board->work++;
        if (!is_free(board, unit))
            return false;
    }
    return true;
}

static void push_piece(Board *board, Rect area, int node, int connection) {
    const Piece piece = {area, node, connection, extent_with(board, area)};
    ARRAY_PUSH(board->pieces, piece);
    RECT_EACH(unit, area)
        board->squares[index_of(board, unit)].piece = board->pieces.count;
}

void board_put(Board *board, int node, Rect area) {
    board->piece_of[node] = board->pieces.count;
    push_piece(board, area, node, NONE);
}

void board_lift(Board *board, int count) {
    for (; board->pieces.count > count; board->pieces.count--) {
        const Piece *piece = ARRAY_LAST(board->pieces);
        RECT_EACH(unit, piece->area)
            board->squares[index_of(board, unit)].piece = 0;
        if (piece->node != NONE)
            board->piece_of[piece->node] = NONE;
        else
            board->corridor_of[piece->connection] = NONE;
    }
}

static bool piece_fits(const Board *board, const Connection *connection, const Piece *piece, Side side,
                       int along) {
    const int start = (side_is_across(side) ? piece->area.y : piece->area.x) * unit_length(side);
    return piece->node == NONE || connection_fits(board->graph, connection, piece->node, along - start);
}

bool board_find_edge(const Board *board, const Connection *connection, const Piece *from, const Piece *to,
                     Side side, Cell *cell) {
    const Rect beyond = rect_overlap(rect_beside(from->area, side), to->area);
    const bool across = side_is_across(side);
    const int first = (across ? beyond.y : beyond.x) * unit_length(side),
              count = (across ? beyond.height : beyond.width) * unit_length(side);
    const int line = across ? beyond.x + (side == WEST) : beyond.y + (side == NORTH);
    const int usual = across || (beyond.x + line) % 2 == 0 ? 1 : count - 2;
    for (int turn = 0; turn < 2 * count; turn++) {
        const int offset = usual + (turn % 2 ? -(turn + 1) / 2 : turn / 2), along = first + offset;
        if (offset < 0 || offset >= count || !piece_fits(board, connection, from, side, along) ||
            !piece_fits(board, connection, to, side, along))
            continue;
        *cell = across ? (Cell){line * UNIT_WIDTH - (side == EAST), along}
                       : (Cell){along, line * UNIT_HEIGHT - (side == SOUTH)};
        return true;
    }
    return false;
}

bool board_is_joined(const Board *board, int connection) {
    const Connection *link = &board->graph->connections.items[connection];
    if (!board_has(board, link->nodes[0]) || !board_has(board, link->nodes[1]))
        return false;
    const Piece *pieces = board->pieces.items;
    return board->corridor_of[connection] != NONE ||
           board_find_edge(board, link, &pieces[board->piece_of[link->nodes[0]]],
                           &pieces[board->piece_of[link->nodes[1]]], link->side, &(Cell){0});
}

/* Whether a corridor in this unit could take the connection into a placed node. */
static bool is_port(const Board *board, const Connection *connection, int node, Cell unit) {
    const Piece corridor = {{unit.x, unit.y, 1, 1}, .node = NONE};
    return board_find_edge(board, connection, &board->pieces.items[board->piece_of[node]], &corridor,
                           connection_side(connection, node), &(Cell){0});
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
    if (!rect_has(rect_grow(ARRAY_LAST(board->pieces)->extent, 2), unit) || !is_free(board, unit) ||
        !keeps_to_limit(board, (Rect){unit.x, unit.y, 1, 1}))
        return;
    Square *square = &board->squares[index_of(board, unit)];
    cost += cost_of(board, unit, connection);
    if (square->visit == board->visit && square->cost <= cost)
        return;
    *square = (Square){board->visit, cost, 0, (uint8_t)from};
    const Rect goal = rect_beside(board_area(board, connection->nodes[0]), connection->side);
    const int left = abs(unit.x - int_clamp(unit.x, goal.x, goal.x + goal.width - 1)) +
                     abs(unit.y - int_clamp(unit.y, goal.y, goal.y + goal.height - 1));
    heap_push(&board->heap, cost + left * COST_STEP, index_of(board, unit));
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
            push_piece(board, rect_between(from, corners[i]), NONE, connection);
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
    ARRAY(Cell) units = {0};
    ARRAY_PUSH(units, unit);
    for (Side way; (way = (Side)board->squares[index_of(board, unit)].from) != NO_SIDE;) {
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
    board->squares[index_of(board, start)].visit = ++board->visit;
    for (int next = 0, count = 1; next < count; next++) {
        board->work += SIDE_COUNT;
        if (count >= OPEN_SPACE || !rect_has(extent, found[next]) ||
            (board_has(board, other) && is_port(board, connection, other, found[next])))
            return true;
        SIDE_EACH(side) {
            const Cell unit = cell_step(found[next], side);
            if (!is_free(board, unit) || board->squares[index_of(board, unit)].visit == board->visit)
                continue;
            board->squares[index_of(board, unit)].visit = board->visit;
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
            if (is_free(board, unit)) {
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
