/* Which rooms adjoin which, as the layout sees them. Lengths are in grid units. */
#pragma once

#include "world/layout.h"

/* A room, or a hall that serves more rooms than one wall could touch. */
typedef struct {
    int width, height, source;
    bool is_pinned;
    Cell pin;
    Ints sides[SIDE_COUNT]; /* connections, west to east or top to bottom */
    bool *rims[SIDE_COUNT]; /* which cells along each wall are passable; nullptr if all are */
} Node;

typedef struct {
    int nodes[2];
    Side side;    /* of the first */
    int rooms[2]; /* the level's rooms, which halls may stand in for */
    Position position;
    int door;
    bool doorway;
    int pins[2];    /* the cell along each node's wall that must hold the door, or NONE */
    bool is_walled; /* its pinned rooms meet without floor, which is an error */
} Connection;

typedef struct {
    ARRAY(Node) nodes;
    ARRAY(Connection) connections;
} Graph;

Graph graph_of_level(const Level *level, Problems *problems);
void graph_free(Graph *graph);

/* Which of its ends a node is. */
static inline int connection_end(const Connection *connection, int node) {
    return connection->nodes[1] == node;
}

static inline int connection_other(const Connection *connection, int node) {
    return connection->nodes[!connection_end(connection, node)];
}

static inline Side connection_side(const Connection *connection, int node) {
    return side_turn(connection->side, 2 * connection_end(connection, node));
}

static inline int node_length(const Node *node, Side side) {
    return side_is_across(side) ? node->height : node->width;
}

static inline Rect node_pinned_area(const Node *node) {
    return (Rect){node->pin.x, node->pin.y, node->width, node->height};
}

/* Cells along one unit of a wall. */
static inline int unit_length(Side side) {
    return side_is_across(side) ? UNIT_HEIGHT : UNIT_WIDTH;
}

/* Whether the connection's door could be at this cell along the node's wall. */
static inline bool connection_fits(const Graph *graph, const Connection *connection, int node, int along) {
    const int pin = connection->pins[connection_end(connection, node)];
    const bool *rim = graph->nodes.items[node].rims[connection_side(connection, node)];
    return (pin == NONE || pin == along) && (!rim || rim[along] || connection->is_walled);
}
