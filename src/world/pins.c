#include "world/pins.h"

/* Of the rooms before it. NONE if there is none. */
static int find_overlap(const Graph *graph, int room) {
    const Rect area = node_pinned_area(&graph->nodes.items[room]);
    for (int other = 0; other < room; other++)
        if (graph->nodes.items[other].is_pinned &&
            rect_overlap(area, node_pinned_area(&graph->nodes.items[other])).width)
            return other;
    return NONE;
}

static void pin_nodes(Graph *graph, const Level *level, Problems *problems) {
    Rect extent = {};
    Cell origin = {0, 0};
    for (int i = 0; i < level->rooms.count; i++) {
        const Room *room = &level->rooms.items[i];
        Node *node = &graph->nodes.items[i];
        if (!room->pin.given)
            continue;

        /* The board is small, so the first stands near its middle. An even shift moves no door. */
        const Cell unit = {room->pin.cell.x / UNIT_WIDTH, room->pin.cell.y / UNIT_HEIGHT};
        if (!extent.width)
            origin = (Cell){unit.x & ~1, unit.y & ~1};
        node->pin = (Cell){unit.x - origin.x, unit.y - origin.y};
        const Rect grown = extent.width ? rect_union(extent, node_pinned_area(node)) : node_pinned_area(node);
        const int other = find_overlap(graph, i);
        if (other != NONE)
            problems_error(problems, "overlap", room->pin.position,
                           "room %s overlaps room %s; change the 'at' of one, or remove it", room->name.text,
                           level->rooms.items[other].name.text);
        else
            node->is_pinned = plan_size_fits(grown.width * UNIT_WIDTH, grown.height * UNIT_HEIGHT,
                                             room->pin.position, problems);
        if (node->is_pinned)
            extent = grown;
    }
}

/* Whether some cell of the wall that its two nodes share could hold the door. */
static bool has_edge(const Graph *graph, const Connection *connection) {
    const Rect near = node_pinned_area(&graph->nodes.items[connection->nodes[0]]),
               far = node_pinned_area(&graph->nodes.items[connection->nodes[1]]);
    const Rect shared = rect_overlap(rect_beside(near, connection->side), far);
    const bool across = side_is_across(connection->side);
    const int unit = unit_length(connection->side), length = shared.width * shared.height * unit;
    for (int i = 0; i < length; i++)
        if (connection_fits(graph, connection, connection->nodes[0],
                            i + unit * (across ? shared.y - near.y : shared.x - near.x)) &&
            connection_fits(graph, connection, connection->nodes[1],
                            i + unit * (across ? shared.y - far.y : shared.x - far.x)))
            return true;
    return false;
}

/* A corridor round to another part of the wall would only hide the slip. */
static void check_shared_wall(const Graph *graph, Connection *connection, const Level *level,
                              Problems *problems) {
    if (!graph->nodes.items[connection->nodes[0]].is_pinned ||
        !graph->nodes.items[connection->nodes[1]].is_pinned || has_edge(graph, connection))
        return;
    connection->is_walled = true;
    connection->is_walled = has_edge(graph, connection);
    if (connection->is_walled)
        problems_error(problems, "bad-door",
                       connection->door == NONE ? connection->position
                                                : level->doors.items[connection->door].position,
                       "the door between %s and %s needs floor on both sides; dig the cell that is solid, or "
                       "move the door",
                       level->rooms.items[connection->rooms[0]].name.text,
                       level->rooms.items[connection->rooms[1]].name.text);
}

void pins_apply(Graph *graph, const Level *level, Problems *problems) {
    if (level->rooms.count < 2)
        return;
    pin_nodes(graph, level, problems);
    ARRAY_EACH(Connection, connection, graph->connections)
        check_shared_wall(graph, connection, level, problems);
}
