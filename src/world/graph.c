#include "world/graph.h"

#include "base/table.h"
#include "world/pins.h"

typedef struct {
    int low, high;
} Pair;

typedef struct {
    const Level *level;
    Graph graph;
    Table pairs; /* numbered as the connections are */
    Problems *problems;
} Builder;

static Pair pair_of(int a, int b) {
    return (Pair){int_min(a, b), int_max(a, b)};
}

static const char *room_name(const Builder *builder, int room) {
    return builder->level->rooms.items[room].name.text;
}

static int units_of(int cells, int unit) {
    return int_max(1, (cells + unit - 1) / unit);
}

static void check_size(const Room *room, Problems *problems) {
    const int width = room->plan.width, height = room->plan.height;
    if (width % UNIT_WIDTH == 0 && height % UNIT_HEIGHT == 0)
        return;
    problems_error(
        problems, "off-grid", room->plan_position,
        "room %s is %dx%d, but rooms are whole units of 5x4 cells; the nearest sizes are %dx%d and %dx%d",
        room->name.text, width, height, int_max(1, width / UNIT_WIDTH) * UNIT_WIDTH,
        int_max(1, height / UNIT_HEIGHT) * UNIT_HEIGHT, units_of(width, UNIT_WIDTH) * UNIT_WIDTH,
        units_of(height, UNIT_HEIGHT) * UNIT_HEIGHT);
}

static bool *rim_of(const Room *room, const Node *node, Side side) {
    bool *rim = NEW(bool, node_length(node, side) * unit_length(side));
    const Rect wall = rect_beside(rect_grow(plan_bounds(&room->plan), -1), side);
    const Rect line = side_is_across(side) ? (Rect){wall.x, 0, 1, room->plan.height}
                                           : (Rect){0, wall.y, room->plan.width, 1};
    RECT_EACH(cell, line)
        rim[side_is_across(side) ? cell.y : cell.x] = plan_is_floor(&room->plan, cell);
    ARRAY_EACH(const Patch, patch, room->patches) {
        const Rect painted = rect_overlap(line, patch->area);
        RECT_EACH(cell, painted)
            rim[side_is_across(side) ? cell.y : cell.x] =
                plan_is_floor(&room->plan, cell) && terrain_is(patch->terrain, GROUND_WALKED);
    }
    ARRAY_EACH(const Fence, fence, room->fences) {
        const Rect fenced = fence->side == side ? rect_overlap(line, fence->area) : (Rect){};
        RECT_EACH(cell, fenced)
            rim[side_is_across(side) ? cell.y : cell.x] = false;
    }
    return rim;
}

static void add_node(Graph *graph, const Room *room) {
    Node node = {units_of(room->plan.width, UNIT_WIDTH), units_of(room->plan.height, UNIT_HEIGHT),
                 .source = graph->nodes.count};
    SIDE_EACH(side)
        node.rims[side] = rim_of(room, &node, side);
    ARRAY_PUSH(graph->nodes, node);
}

/* `listed` holds a bit for each end of a connection that its node has listed. */
static void add_link(Builder *builder, int room, const Link *link, Ints *listed) {
    Graph *graph = &builder->graph;
    if (link->room == room) {
        problems_error(builder->problems, "bad-connection", link->position,
                       "room %s cannot adjoin itself; name another", room_name(builder, room));
        return;
    }
    const Pair pair = pair_of(room, link->room);
    const int number = table_add(&builder->pairs, &pair);
    if (number == graph->connections.count) {
        ARRAY_PUSH(graph->connections, (Connection){.nodes = {room, link->room},
                                                    .side = link->side,
                                                    .rooms = {room, link->room},
                                                    .position = link->position,
                                                    .door = NONE,
                                                    .pins = {NONE, NONE}});
        ARRAY_PUSH(*listed, 0);
    }
    const Connection *connection = &graph->connections.items[number];
    const int end = 1 << connection_end(connection, room);
    if (connection_side(connection, room) != link->side)
        problems_error(
            builder->problems, "bad-connection", link->position,
            "this puts %s %s of %s, but line %d puts %s %s of %s; make the two agree, or remove one",
            room_name(builder, link->room), SIDE_NAMES[link->side], room_name(builder, room),
            connection->position.line, room_name(builder, connection->rooms[1]), SIDE_NAMES[connection->side],
            room_name(builder, connection->rooms[0]));
    else if (!(listed->items[number] & end)) {
        listed->items[number] |= end;
        ARRAY_PUSH(graph->nodes.items[room].sides[link->side], number);
    }
}

static void add_connections(Builder *builder) {
    Graph *graph = &builder->graph;
    Ints listed = {};
    for (int room = 0; room < builder->level->rooms.count; room++)
        ARRAY_EACH(const Link, link, builder->level->rooms.items[room].links)
            add_link(builder, room, link, &listed);
    for (int i = 0; i < listed.count; i++) {
        const Connection *connection = &graph->connections.items[i];
        if (!(listed.items[i] & 2))
            ARRAY_PUSH(graph->nodes.items[connection->nodes[1]].sides[side_opposite(connection->side)], i);
    }
    free(listed.items);
}

static void pin_door(Builder *builder, const Door *door, Connection *connection) {
    const Place at = door->at;
    const Side side = connection_side(connection, at.room);
    const Rect bounds = plan_bounds(&builder->level->rooms.items[at.room].plan);
    if ((at.room != connection->rooms[0] && at.room != connection->rooms[1]) ||
        (at.side != side && at.side != NO_SIDE) || !rect_has(bounds, at.cell) ||
        rect_has(bounds, cell_step(at.cell, side)))
        problems_error(
            builder->problems, "bad-door", at.position,
            "door %s is not on the wall between its rooms; put it on the %s edge of %s, or remove 'at'",
            door->name.text, SIDE_NAMES[connection->side], room_name(builder, connection->rooms[0]));
    else
        connection->pins[connection_end(connection, at.room)] = side_is_across(side) ? at.cell.y : at.cell.x;
}

static void attach_door(Builder *builder, int index) {
    const Door *door = &builder->level->doors.items[index];
    if (door->between[0] == NONE || door->between[1] == NONE)
        return;
    const Pair pair = pair_of(door->between[0], door->between[1]);
    const int number = table_find(&builder->pairs, &pair);
    const char *first = room_name(builder, door->between[0]), *second = room_name(builder, door->between[1]);
    if (number == NONE) {
        problems_error(builder->problems, "bad-door", door->position,
                       "%s and %s are not connected; add a line such as 'north = %s' under [room %s]", first,
                       second, second, first);
        return;
    }
    Connection *connection = &builder->graph.connections.items[number];
    if (connection->door != NONE) {
        problems_error(builder->problems, "bad-door", door->position,
                       "%s and %s have a door already; put all its conditions in one section", first, second);
        return;
    }
    connection->door = index;
    if (door->at.given)
        pin_door(builder, door, connection);
}

/* A wall without floor is reported here, and then taken to be passable so that the layout goes on. */
static void check_floor(Builder *builder, Connection *connection, int room) {
    Node *node = &builder->graph.nodes.items[room];
    const Side side = connection_side(connection, room);
    for (int along = 0; along < node_length(node, side) * unit_length(side); along++)
        if (connection_fits(&builder->graph, connection, room, along))
            return;
    problems_error(builder->problems, "bad-door",
                   connection->door == NONE ? connection->position
                                            : builder->level->doors.items[connection->door].position,
                   "the door between %s and %s needs floor on both sides; the %s edge of %s needs a cell for "
                   "it that can be walked, with nothing listed under [edges]",
                   room_name(builder, connection->rooms[0]), room_name(builder, connection->rooms[1]),
                   SIDE_NAMES[side], room_name(builder, room));
    free(node->rims[side]);
    node->rims[side] = nullptr;
}

static void add_hall_if_crowded(Graph *graph, int room, Side side) {
    const Ints guests = graph->nodes.items[room].sides[side];
    int length = 0, needed = 0;
    for (int i = 0; i < guests.count; i++) {
        const Connection *connection = &graph->connections.items[guests.items[i]];
        const int own = node_length(&graph->nodes.items[connection_other(connection, room)], side);
        if (connection->pins[connection_end(connection, room)] != NONE ||
            graph->nodes.items[connection_other(connection, room)].is_pinned)
            return;
        /* The outer two need touch it by one unit only. */
        const int touching = i == 0 || i == guests.count - 1 ? 1 : own;
        length += own;
        needed += touching;
    }
    if (needed <= node_length(&graph->nodes.items[room], side))
        return;
    const int hall = graph->nodes.count, doorway = graph->connections.count;
    Node node = {side_is_across(side) ? 1 : length, side_is_across(side) ? length : 1, .source = room};
    node.sides[side] = guests;
    ARRAY_PUSH(node.sides[side_opposite(side)], doorway);
    graph->nodes.items[room].sides[side] = (Ints){};
    ARRAY_PUSH(graph->nodes.items[room].sides[side], doorway);
    ARRAY_PUSH(graph->nodes, node);
    ARRAY_EACH(const int, guest, guests) {
        Connection *connection = &graph->connections.items[*guest];
        connection->nodes[connection_end(connection, room)] = hall;
    }
    const Connection first = graph->connections.items[guests.items[0]];
    ARRAY_PUSH(graph->connections, (Connection){.nodes = {room, hall},
                                                .side = side,
                                                .rooms = {first.rooms[0], first.rooms[1]},
                                                .position = first.position,
                                                .door = NONE,
                                                .doorway = true,
                                                .pins = {NONE, NONE}});
}

Graph graph_of_level(const Level *level, Problems *problems) {
    Builder builder = {level, .pairs = TABLE_OF(Pair), .problems = problems};
    ARRAY_EACH(const Room, room, level->rooms) {
        if (level->rooms.count > 1)
            check_size(room, problems);
        add_node(&builder.graph, room);
    }
    add_connections(&builder);
    for (int i = 0; i < level->doors.count; i++)
        attach_door(&builder, i);
    ARRAY_EACH(Connection, connection, builder.graph.connections) {
        check_floor(&builder, connection, connection->rooms[0]);
        check_floor(&builder, connection, connection->rooms[1]);
    }
    pins_apply(&builder.graph, level, problems);
    for (int room = 0; room < level->rooms.count; room++)
        SIDE_EACH(side)
            add_hall_if_crowded(&builder.graph, room, side);
    table_free(&builder.pairs);
    return builder.graph;
}

void graph_free(Graph *graph) {
    ARRAY_EACH(Node, node, graph->nodes)
        SIDE_EACH(side) {
            free(node->sides[side].items);
            free(node->rims[side]);
        }
    free(graph->nodes.items);
    free(graph->connections.items);
}
