/* Height, windows and fences. None of them changes where anyone walks, sees or is heard. */
#include "generate/adventure.h"

static void add_fence(Room *room, EdgeKind kind, Cell cell, Side side) {
    ARRAY_PUSH(room->fences, (Fence){kind, rect_around(cell, 0), side, WHOLE_FILE});
}

/* A low edge runs all along the outside. Any other is a window now and then, if there is a city to see. */
static void open_rim(Adventure *adventure, int room, bool has_view) {
    const World *world = adventure->world;
    const EdgeKind kind = SETTINGS[adventure->sites.items[room].setting].window;
    const Rect area = world->rooms.items[room].area;
    RECT_EACH(cell, area) {
        const bool is_wanted = edge_is(kind, EDGE_LOW) || (has_view && (cell.x + cell.y) % 3 == 1);
        if (!is_wanted || !adventure_free_ways(adventure, cell))
            continue;
        SIDE_EACH(side)
            if (!world_room_at(world, cell_step(cell, side)))
                add_fence(&adventure->level->rooms.items[room], kind,
                          (Cell){cell.x - area.x, cell.y - area.y}, side);
    }
}

static void fence_pool(const Site *site, Room *room) {
    const Rect pool = rect_grow(site->hall, -1);
    ARRAY_PUSH(room->fences,
               (Fence){SETTINGS[site->setting].fence, {pool.x, pool.y, pool.width, 1}, NORTH, WHOLE_FILE});
}

void adventure_dress(Adventure *adventure) {
    bool has_view = false;
    ARRAY_EACH(const Site, site, adventure->sites)
        has_view |= edge_is(SETTINGS[site->setting].window, EDGE_LOW);

    for (int i = 0; i < adventure->sites.count; i++) {
        const Site *site = &adventure->sites.items[i];
        const Setting *setting = &SETTINGS[site->setting];
        Room *room = &adventure->level->rooms.items[i];
        /* Height is for contrast, so a tall room never leads to another. */
        const uint64_t luck = hash_add((uint64_t)adventure->options.seed, (uint64_t)i);
        const bool follows_tall = i && adventure->level->rooms.items[site->parent].height > 1;
        if (!follows_tall && luck % 5 < 3 && !edge_is(setting->window, EDGE_LOW))
            room->height = 2 + (int)(luck / 5 % 2);
        if (site->centrepiece != NONE && (room->height > 2 || edge_is(setting->window, EDGE_LOW)))
            buffer_set(&adventure->level->things.items[site->centrepiece].art.text, text_of(setting->tower));
        if (site->has_pool)
            fence_pool(site, room);
        open_rim(adventure, i, has_view);
    }
}
