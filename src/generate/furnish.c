/* What makes an adventure's rooms places: guards, terrain, lamps, landmarks and letters. */
#include <stdio.h>

#include "generate/adventure.h"

static const char *const LETTERS[] = {
    "Dear Aunt, the hat arrived. The hatbox did not. Please advise.",
    "To the occupant: you have won a second prize. The first was never posted.",
    "Sir, your pigeon has resigned. He asks for a reference.",
    "Wish you were here. Wish I knew where here was.",
    "Enclosed, one sunflower seed. Do not water the envelope.",
    "I am writing to say that I shall write soon.",
    "The ladder I borrowed is safe. I am at the top of it.",
    "Second notice. The first notice is enclosed.",
    "Happy birthday. If this is late, happy next one.",
    "Kindly return my umbrella. It has started.",
    "We regret that your complaint about the post has been lost.",
    "Gone to sea. Back Thursday. Feed the fern.",
};

static Rect hall_of(const Adventure *adventure, int room) {
    const Rect area = adventure->world->rooms.items[room].area, hall = adventure->sites.items[room].hall;
    return (Rect){area.x + hall.x, area.y + hall.y, hall.width, hall.height};
}

static void add_decor(Adventure *adventure, Cell cell, Side side, const char *art) {
    buffer_printf(&adventure_add_thing(adventure, THING_DECOR, nullptr, cell, side)->art.text, "%s", art);
}

/* It circles the hall with its back to whoever follows, and pauses to face the middle's far side. */
static void add_guard(Adventure *adventure, int room) {
    const Rect hall = adventure->sites.items[room].hall;
    const Cell corners[] = {{hall.x, hall.y},
                            {hall.x + hall.width - 1, hall.y},
                            {hall.x + hall.width - 1, hall.y + hall.height - 1},
                            {hall.x, hall.y + hall.height - 1}};
    Name name;
    snprintf(name.text, sizeof name.text, "guard-%d", room + 1);
    Npc *guard = level_add_npc(adventure->level, name.text);
    guard->at = place_at(room, corners[0], EAST);
    guard->speed = 700 + 50 * adventure->options.difficulty;
    for (int i = 1; i <= COUNT_OF(corners); i++)
        ARRAY_PUSH(guard->waypoints,
                   (Waypoint){place_at(room, corners[i % COUNT_OF(corners)], NO_SIDE), .wait = i % 2 * 2000});
}

static void furnish_hall(Adventure *adventure, int room) {
    Site *site = &adventure->sites.items[room];
    const Rect hall = hall_of(adventure, room), middle = rect_grow(hall, -1);
    const Cell spot = {middle.x + middle.width - 1, middle.y};
    const bool is_pool = !site->guarded && random_chance(&adventure->random, 50);
    RECT_EACH(cell, hall) {
        if (rect_has(middle, cell) && adventure_free_ways(adventure, cell) && (site->guarded || is_pool))
            adventure_paint(adventure, site->guarded ? TERRAIN_DENSE : TERRAIN_WATER, cell);
        adventure->used[world_index(adventure->world, cell)] = true;
    }
    if (site->guarded) {
        add_guard(adventure, room);
        return;
    }
    site->has_pool = is_pool;
    if (!is_pool) {
        site->centrepiece = adventure->level->things.count;
        adventure_paint(adventure, TERRAIN_POI, spot);
        add_decor(adventure, spot, NO_SIDE,
                  SETTINGS[site->setting].sprites[random_below(&adventure->random, 3)]);
    }
    adventure_add_thing(adventure, THING_LAMP, nullptr, (Cell){middle.x, middle.y}, NO_SIDE);
    /* A hall is two cells from its room's walls, so this is out of the next guard's reach. */
    if (room)
        adventure_add_thing(adventure, THING_CHECKPOINT, nullptr, (Cell){hall.x + 1, hall.y}, NO_SIDE);
}

static Side first_wall(const Tile *tile) {
    return (Side)__builtin_ctz(~tile_sides(tile, EDGE_WALKED));
}

static bool can_hold_chasm(const Adventure *adventure, Cell cell) {
    const int open = tile_sides(world_tile(adventure->world, cell), EDGE_WALKED);
    const Side along = open >> NORTH & 1 ? NORTH : EAST;
    return open == (1 << along | 1 << side_opposite(along)) &&
           adventure_free_ways(adventure, cell_step(cell, along)) &&
           adventure_free_ways(adventure, cell_step(cell, side_opposite(along)));
}

static void furnish_cell(Adventure *adventure, const Site *site, Cell cell, int *landmarks) {
    Random *random = &adventure->random;
    const Tile *tile = world_tile(adventure->world, cell);
    const int ways = adventure_free_ways(adventure, cell);
    if (ways == 3 && *landmarks < 4 && random_chance(random, 25)) {
        add_decor(adventure, cell, first_wall(tile), SETTINGS[site->setting].walls[(*landmarks)++]);
        adventure_add_thing(adventure, THING_LAMP, nullptr, cell, NO_SIDE)->radius = 2;
    } else if (ways == 1 && site->guarded && random_chance(random, 50))
        adventure_paint(adventure, TERRAIN_DENSE, cell);
    else if (ways == 1 && adventure->level->things.count < THING_LIMIT / 2 && random_chance(random, 25)) {
        if (random_chance(random, 50))
            buffer_printf(&adventure_add_thing(adventure, THING_NOTE, nullptr, cell, NO_SIDE)->text, "%s",
                          LETTERS[random_below(random, COUNT_OF(LETTERS))]);
        else
            add_decor(adventure, cell, NO_SIDE, SETTINGS[site->setting].sprites[random_below(random, 2)]);
    } else if (ways == 2 && !site->guarded && can_hold_chasm(adventure, cell) &&
               random_chance(random, 3 * (adventure->options.difficulty - 1)))
        adventure_paint(adventure, TERRAIN_CHASM, cell);
}

void adventure_furnish(Adventure *adventure) {
    for (int room = 0; room < adventure->sites.count; room++) {
        int landmarks = 0;
        furnish_hall(adventure, room);
        RECT_EACH(cell, adventure->world->rooms.items[room].area)
            furnish_cell(adventure, &adventure->sites.items[room], cell, &landmarks);
    }
}
