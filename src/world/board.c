#include "world/board.h"

#include <assert.h>

enum { WIDTH_LIMIT = PLAN_SIDE_LIMIT / UNIT_WIDTH, HEIGHT_LIMIT = PLAN_SIDE_LIMIT / UNIT_HEIGHT };

Board board_create(const Graph *graph) {
    /* Ample for every room in a line with corridors between, up to the size limit. */
    int64_t span = 16;
    ARRAY_EACH(const Node, node, graph->nodes)
        span += 4 * (int_max(node->width, node->height) + 6) + int_max(abs(node->pin.x), abs(node->pin.y));
    const int across = span < WIDTH_LIMIT ? (int)span : WIDTH_LIMIT + 2,
              down = span < HEIGHT_LIMIT ? (int)span : HEIGHT_LIMIT + 2;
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

static Rect extent_with(const Board *board, Rect area) {
    return board->pieces.count ? rect_union(ARRAY_LAST(board->pieces)->extent, area) : area;
}

bool board_keeps_to_limit(Board *board, Rect area) {
    const Rect extent = extent_with(board, area);
    const bool fits = extent.width <= WIDTH_LIMIT && extent.height <= HEIGHT_LIMIT;
    board->overflowed |= !fits;
    return fits;
}

bool board_has_room(Board *board, Rect area, int margin) {
    const Rect wanted = rect_grow(area, margin);
    if (!board_keeps_to_limit(board, area))
        return false;
    RECT_EACH(unit, wanted) {
        board->work++;
        if (!board_is_free(board, unit))
            return false;
    }
    return true;
}

void board_push(Board *board, Rect area, int node, int connection) {
    const Piece piece = {
        .area = area, .node = node, .connection = connection, .extent = extent_with(board, area)};
    ARRAY_PUSH(board->pieces, piece);
    RECT_EACH(unit, area) {
        assert(board_is_free(board, unit));
        board->squares[board_index(board, unit)].piece = board->pieces.count;
    }
}

void board_put(Board *board, int node, Rect area) {
    board->piece_of[node] = board->pieces.count;
    board_push(board, area, node, NONE);
}

void board_lift(Board *board, int count) {
    for (; board->pieces.count > count; board->pieces.count--) {
        const Piece *piece = ARRAY_LAST(board->pieces);
        RECT_EACH(unit, piece->area)
            board->squares[board_index(board, unit)].piece = 0;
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
        const int offset = usual + zigzag(turn), along = first + offset;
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
                           &pieces[board->piece_of[link->nodes[1]]], link->side, &(Cell){});
}
