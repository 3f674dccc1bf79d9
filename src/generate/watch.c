/* Turns an adventure's guards into every kind, and gives reasons to go near them. */
#include "generate/adventure.h"
#include "level/fields.h"

static void add_stamp(Adventure *adventure, int room) {
    Cell best = {0, 0};
    int count = 0;
    RECT_EACH(cell, adventure->world->rooms.items[room].area)
        if (adventure_free_ways(adventure, cell) == 1 && random_below(&adventure->random, ++count) == 0)
            best = cell;
    if (count)
        adventure_add_thing(adventure, THING_STAMP, nullptr, best, NO_SIDE);
}

/* It keeps to its round, with a quiet strip along one side of the hall. */
static void make_listener(Adventure *adventure, Npc *npc) {
    const Rect hall = adventure->sites.items[npc->at.room].hall;
    npc->kind = NPC_LISTENER;
    ARRAY_PUSH(adventure->level->rooms.items[npc->at.room].patches,
               (Patch){TERRAIN_PATH, rect_beside(rect_grow(hall, -1), SOUTH), WHOLE_FILE});
}

/* Nobody walks through a lantern unseen, so it must not stand where a passage opens into the hall. */
static Cell lantern_post(const Adventure *adventure, const Npc *npc) {
    enum { WAYS_OF_A_NOOK = 2 };
    const Rect hall = adventure->sites.items[npc->at.room].hall;
    for (int i = npc->waypoints.count - 1; i >= 0; i--) {
        const Place corner = npc->waypoints.items[i].at;
        const Tile *tile = world_tile(adventure->world, world_place(adventure->world, corner));
        if (__builtin_popcount((unsigned)tile_sides(tile, EDGE_WALKED)) == WAYS_OF_A_NOOK)
            return corner.cell;
    }
    return (Cell){hall.x + 1, hall.y + 1};
}

static void make_lantern(Adventure *adventure, Npc *npc) {
    npc->at.cell = lantern_post(adventure, npc);
    npc->kind = NPC_LANTERN;
    npc->sweep = 360;
    npc->speed = USUAL_NPC.speed;
    npc->waypoints.count = 0;
    adventure->level->rooms.items[npc->at.room].dark = true;
}

void adventure_set_watch(Adventure *adventure) {
    Level *level = adventure->level;
    for (int i = 0; i < level->npcs.count; i++) {
        Npc *npc = &level->npcs.items[i];
        const int turn = i * (1 + adventure->options.seed % 2) % 3;
        if (turn == 1)
            make_listener(adventure, npc);
        else if (turn == 2)
            make_lantern(adventure, npc);
        else
            level->rooms.items[npc->at.room].dark = i && random_chance(&adventure->random, 50);
        add_stamp(adventure, npc->at.room);
    }
}
