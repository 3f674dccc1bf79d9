/* The unit grid while rooms are tried on it: what is taken, and where corridors can run. */
#pragma once

#include "base/heap.h"
#include "world/graph.h"

/* A node or one straight length of corridor. */
typedef struct {
    Rect area;
    int node;       /* or NONE */
    int connection; /* of a corridor, whose pieces are laid from its first node to its second */
    Rect extent;    /* of this piece and all before it */
} Piece;

typedef struct {
    uint32_t visit;
    int32_t cost;
    int32_t piece; /* plus one */
    uint8_t from;
} Square;

/* Pieces form a stack, so that a trial is undone by lifting them. */
typedef struct {
    const Graph *graph;
    ARRAY(Piece) pieces;
    int *piece_of;    /* for each node, or NONE */
    int *corridor_of; /* for each connection: its first piece, or NONE */
    Square *squares;
    Rect bounds;
    uint32_t visit;
    Heap heap;
    int64_t work;    /* squares looked at, for the budget */
    bool overflowed; /* something was refused for the level's size limit */
} Board;

Board board_create(const Graph *graph);
void board_free(Board *board);
static inline bool board_has(const Board *board, int node) {
    return board->piece_of[node] != NONE;
}

static inline Rect board_area(const Board *board, int node) {
    return board->pieces.items[board->piece_of[node]].area;
}

static inline int board_index(const Board *board, Cell unit) {
    return (unit.y - board->bounds.y) * board->bounds.width + unit.x - board->bounds.x;
}

static inline bool board_is_free(const Board *board, Cell unit) {
    return rect_has(board->bounds, unit) && !board->squares[board_index(board, unit)].piece;
}

/* 0, -1, 1, -2, 2...: the offsets from a usual place, nearest first. */
static inline int zigzag(int turn) {
    return turn % 2 ? -(turn + 1) / 2 : turn / 2;
}

/* Whether the level stays within its size limit with this area too. */
bool board_keeps_to_limit(Board *board, Rect area);
/* With `margin` free units all round. */
bool board_has_room(Board *board, Rect area, int margin);
void board_push(Board *board, Rect area, int node, int connection);
void board_put(Board *board, int node, Rect area);
/* Lifts pieces until `count` are left. */
void board_lift(Board *board, int count);
/* Finds the edge for the connection's door from one area to the next; a node is NONE for a corridor. `cell`
 * is in the first. */
bool board_find_edge(const Board *board, const Connection *connection, const Piece *from, const Piece *to,
                     Side side, Cell *cell);
/* Whether both its nodes are placed, and touch or have a corridor. */
bool board_is_joined(const Board *board, int connection);
/* Lays a corridor through these units, from the connection's first node to its second, if it fits. */
bool board_lay(Board *board, int connection, const Cell *corners, int count);
/* Lays the cheapest corridor, if it finds one within `reach` squares. */
bool board_route(Board *board, int connection, int reach);
/* Whether the walls near the pieces from `first` on can still be reached by the connections that they wait
 * for. */
bool board_leaves_ways_open(Board *board, int first);
