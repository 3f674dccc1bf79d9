#include "world/layout.h"

#include "world/placing.h"

/* Pieces are numbered as they were laid, but rooms as nodes are, with corridors last. */
typedef struct {
    const Level *level;
    const Board *board;
    int *room_of_piece;
    Layout layout;
} Copier;

static Rect in_cells(Rect units) {
    return (Rect){units.x * UNIT_WIDTH, units.y * UNIT_HEIGHT, units.width * UNIT_WIDTH,
                  units.height * UNIT_HEIGHT};
}

static void add_joint(Copier *copier, const Connection *connection, int from, int to, bool has_door) {
    const Piece *pieces = copier->board->pieces.items;
    Joint joint = {{copier->room_of_piece[from], copier->room_of_piece[to]},
                   .doorway = connection->doorway || !has_door,
                   .door = has_door ? connection->door : NONE};
    joint.backwards =
        joint.door != NONE && copier->level->doors.items[joint.door].between[0] != connection->rooms[0];
    while (joint.side < WEST &&
           !rect_overlap(rect_beside(pieces[from].area, joint.side), pieces[to].area).width)
        joint.side++;
    board_find_edge(copier->board, connection, &pieces[from], &pieces[to], joint.side, &joint.cell);
    ARRAY_PUSH(copier->layout.joints, joint);
}

/* Along a corridor the door is at the far end, unless it is pinned to the near one. */
static void add_joints(Copier *copier, int number) {
    const Board *board = copier->board;
    const Connection *connection = &board->graph->connections.items[number];
    bool door_is_near = connection->pins[0] != NONE, door_is_left = true;
    int from = board->piece_of[connection->nodes[0]];
    for (int to = board->corridor_of[number];
         to != NONE && to < board->pieces.count && board->pieces.items[to].connection == number;
         from = to++) {
        add_joint(copier, connection, from, to, door_is_near);
        door_is_left &= !door_is_near;
        door_is_near = false;
    }
    add_joint(copier, connection, from, board->piece_of[connection->nodes[1]], door_is_left);
}

/* Rooms that have no place stand in rows under the rest. */
static void shelve_rooms(Layout *layout, const Level *level, const Board *board) {
    const Rect extent = in_cells(ARRAY_LAST(board->pieces)->extent);
    Rect spot = {0, extent.y + extent.height + UNIT_HEIGHT, 0, 0};
    for (int room = 0; room < level->rooms.count; room++) {
        const Plan *plan = &level->rooms.items[room].plan;
        const Node *node = &board->graph->nodes.items[room];
        Rect area = board_has(board, room) ? in_cells(board_area(board, room))
                                           : in_cells((Rect){0, 0, node->width + 1, node->height + 1});
        if (!board_has(board, room)) {
            if (spot.x && spot.x + area.width > int_max(extent.width, 200))
                spot = (Rect){0, spot.y + spot.height, 0, 0};
            area.x = extent.x + spot.x;
            area.y = spot.y;
            spot.x += area.width;
            spot.height = int_max(spot.height, area.height);
        }
        ARRAY_PUSH(layout->rooms,
                   (PlacedRoom){{area.x, area.y, int_max(1, plan->width), int_max(1, plan->height)}, room});
    }
}

static Layout copy_board(const Level *level, const Board *board) {
    const Graph *graph = board->graph;
    Copier copier = {level, board, .room_of_piece = NEW(int, board->pieces.count)};
    shelve_rooms(&copier.layout, level, board);
    for (int i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.items[i];
        const bool added = piece->node == NONE || piece->node >= level->rooms.count;
        copier.room_of_piece[i] = added ? copier.layout.rooms.count : piece->node;
        if (added)
            ARRAY_PUSH(copier.layout.rooms,
                       (PlacedRoom){in_cells(piece->area),
                                    piece->node == NONE ? graph->connections.items[piece->connection].rooms[0]
                                                        : graph->nodes.items[piece->node].source});
    }
    for (int i = 0; i < graph->connections.count; i++)
        if (board_is_joined(board, i))
            add_joints(&copier, i);
    free(copier.room_of_piece);
    return copier.layout;
}

static void shift_to_origin(Layout *layout) {
    Rect extent = layout->rooms.items[0].area;
    ARRAY_EACH(const PlacedRoom, room, layout->rooms)
        extent = rect_union(extent, room->area);
    ARRAY_EACH(PlacedRoom, room, layout->rooms) {
        room->area.x -= extent.x;
        room->area.y -= extent.y;
    }
    ARRAY_EACH(Joint, joint, layout->joints)
        joint->cell = (Cell){joint->cell.x - extent.x, joint->cell.y - extent.y};
    layout->width = extent.width;
    layout->height = extent.height;
}

/* To be freed. */
static bool *find_connected(const Graph *graph, int root) {
    bool *found = NEW(bool, graph->nodes.count);
    Ints queue = {};
    ARRAY_PUSH(queue, root);
    found[root] = true;
    for (int next = 0; next < queue.count; next++)
        SIDE_EACH(side)
            ARRAY_EACH(const int, connection, graph->nodes.items[queue.items[next]].sides[side]) {
                const int other = connection_other(&graph->connections.items[*connection], queue.items[next]);
                if (!found[other])
                    ARRAY_PUSH(queue, other);
                found[other] = true;
            }
    free(queue.items);
    return found;
}

static void report_failure(const Level *level, const Board *board, int failed, int root, Problems *problems) {
    const Room *rooms = level->rooms.items;
    if (failed == NONE) {
        bool *connected = find_connected(board->graph, root);
        for (int i = 0; i < level->rooms.count; i++)
            if (!connected[i])
                problems_error(problems, "unreachable-room", rooms[i].position,
                               "nothing leads to room %s from the start; connect it, as with 'north = %s' "
                               "under [room %s]",
                               rooms[i].name.text, rooms[i].name.text, rooms[root].name.text);
        free(connected);
        return;
    }
    const Connection *connection = &board->graph->connections.items[failed];
    const char *first = rooms[connection->rooms[0]].name.text,
               *second = rooms[connection->rooms[1]].name.text;
    if (board->overflowed)
        problems_error(problems, "too-large", connection->position,
                       "joining %s and %s takes the level past %dx%d cells; use fewer or smaller rooms",
                       first, second, PLAN_SIDE_LIMIT, PLAN_SIDE_LIMIT);
    else
        problems_error(problems, "no-layout", connection->position,
                       "found no way to join %s and %s without crossing another room or corridor; move that "
                       "connection to another side, or remove it",
                       first, second);
}

Layout layout_rooms(const Level *level, Problems *problems) {
    if (!level->rooms.count)
        return (Layout){};
    const int root = level->start.given ? level->start.room : 0;
    Graph graph = graph_of_level(level, problems);
    Board board = board_create(&graph);
    report_failure(level, &board, place_nodes(&board, root), root, problems);
    Layout layout = copy_board(level, &board);
    shift_to_origin(&layout);
    if (layout.rooms.count > UINT16_MAX - 1)
        problems_error(problems, "too-large", WHOLE_FILE, "the level needs more than %d rooms and corridors",
                       UINT16_MAX - 1);
    if (layout.rooms.count > UINT16_MAX - 1 ||
        !plan_size_fits(layout.width, layout.height, WHOLE_FILE, problems))
        layout_free(&layout);
    board_free(&board);
    graph_free(&graph);
    return layout;
}

void layout_free(Layout *layout) {
    free(layout->rooms.items);
    free(layout->joints.items);
    *layout = (Layout){};
}

bool layout_verify(const Layout *layout, const Level *level, Problems *problems) {
    const int across = layout->width / UNIT_WIDTH + 1;
    bool *taken = NEW(bool, across *(layout->height / UNIT_HEIGHT + 1));
    const PlacedRoom *wrong = nullptr;
    ARRAY_EACH(const PlacedRoom, room, layout->rooms) {
        const Rect area = room->area, units = {area.x / UNIT_WIDTH, area.y / UNIT_HEIGHT,
                                               area.width / UNIT_WIDTH, area.height / UNIT_HEIGHT};
        if (area.x % UNIT_WIDTH || area.y % UNIT_HEIGHT)
            wrong = room;
        RECT_EACH(unit, units) {
            if (taken[unit.y * across + unit.x])
                wrong = room;
            taken[unit.y * across + unit.x] = true;
        }
    }
    ARRAY_EACH(const Joint, joint, layout->joints)
        if (!rect_has(layout->rooms.items[joint->rooms[0]].area, joint->cell) ||
            !rect_has(layout->rooms.items[joint->rooms[1]].area, cell_step(joint->cell, joint->side)))
            wrong = &layout->rooms.items[joint->rooms[0]];
    free(taken);
    return !wrong ||
           problems_error(
               problems, "bad-layout", level->rooms.items[wrong->source].position,
               "the layout went wrong at room %s; this is a fault in TRBL, which a change of size may avoid",
               level->rooms.items[wrong->source].name.text);
}
