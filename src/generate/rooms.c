/* The bare rooms of an adventure: a tree of them on a lattice, each a small maze. */
#include <stdio.h>

#include "generate/adventure.h"

const Setting SETTINGS[SETTING_COUNT] = {
    {"counter",
     "Counter",
     {"clock", "scales", "window", "notice"},
     {"standing-clock", "mail-sacks", "trolley"},
     "great-clock",
     EDGE_GLASS,
     EDGE_RAIL},
    {"glasshouse",
     "Glasshouse",
     {"sunflower", "seeds", "fountain", "trellis"},
     {"giant-sunflower", "potted-fern", "watering-can"},
     "tree-fern",
     EDGE_GLASS,
     EDGE_RAIL},
    {"canal",
     "Wharf",
     {"barge", "arch", "sluice", "lifebuoy"},
     {"bollard", "barrels", "moored-barge"},
     "dock-crane",
     EDGE_BARS,
     EDGE_RAIL},
    {"tubes",
     "Tube Hall",
     {"gauge", "valve", "furnace", "junction"},
     {"boiler", "standing-gauge", "capsules"},
     "tube-tower",
     EDGE_BARS,
     EDGE_BARS},
    {"stacks",
     "Stacks",
     {"aisle-a", "aisle-b", "portrait", "ladder"},
     {"letter-heap", "step-ladder", "lectern"},
     "book-tower",
     EDGE_GLASS,
     EDGE_RAIL},
    {"roof",
     "Roof",
     {"dovecote", "skylight", "clock-face", "chimney"},
     {"standing-dovecote", "chimney-pots", "weathervane"},
     "spire",
     EDGE_RAIL,
     EDGE_RAIL},
};

Thing *adventure_add_thing(Adventure *adventure, ThingKind kind, const char *name, Cell cell, Side side) {
    Name numbered;
    snprintf(numbered.text, sizeof numbered.text, "%s-%d", thing_kind_name(kind),
             adventure->level->things.count + 1);
    Thing *thing = level_add_thing(adventure->level, kind, name ? name : numbered.text);
    thing->at = world_place_of(adventure->world, cell, side);
    adventure->used[world_index(adventure->world, cell)] = true;
    return thing;
}

void adventure_paint(Adventure *adventure, Terrain terrain, Cell cell) {
    const Place place = world_place_of(adventure->world, cell, NO_SIDE);
    ARRAY_PUSH(adventure->level->rooms.items[place.room].patches,
               (Patch){terrain, rect_around(place.cell, 0), WHOLE_FILE});
    adventure->used[world_index(adventure->world, cell)] = true;
}

int adventure_free_ways(const Adventure *adventure, Cell cell) {
    const Tile *tile = world_tile(adventure->world, cell);
    return tile_sides(tile, EDGE_SLIDES) || adventure->used[world_index(adventure->world, cell)]
               ? 0
               : __builtin_popcount(tile_sides(tile, EDGE_WALKED));
}

static void add_site(Adventure *adventure) {
    Random *random = &adventure->random;
    const int count = adventure->sites.count, reach = 2 + adventure->options.rooms / 8;
    Site site = {.parent = NONE, .centrepiece = NONE, .setting = random_below(random, SETTING_COUNT)};
    /* Mostly from the newest rooms, which makes one long way with a few side branches. */
    for (int tries = 0; !table_insert(&adventure->plots, &site.plot); tries++) {
        site.parent = count - 1 - random_below(random, int_min(count, 2 + tries / 4));
        site.side = (Side)random_below(random, SIDE_COUNT);
        site.plot = cell_step(adventure->sites.items[site.parent].plot, site.side);
        if (!rect_has(rect_around((Cell){0, 0}, int_min(reach, 40)), site.plot))
            site.plot = (Cell){0, 0};
    }
    if (count && random_chance(random, 35))
        site.setting = adventure->sites.items[site.parent].setting;
    site.guarded = count && !adventure->sites.items[site.parent].guarded &&
                   random_chance(random, 25 * adventure->options.difficulty - 15);
    if (adventure->options.is_sneaky)
        site.guarded = count && count % 3;
    ARRAY_PUSH(adventure->sites, site);
}

static int lane_length(const Adventure *adventure, int lane, int unit, int largest) {
    const int most = int_max(2, largest / unit);
    return unit * (2 + (int)(hash_add((uint64_t)adventure->options.seed, (uint32_t)(2 * lane + unit)) %
                             (uint64_t)(most - 1)));
}

static void draw_room(Adventure *adventure, Site *site, Room *room) {
    const GenerateOptions *options = &adventure->options;
    Random *random = &adventure->random;
    const int width = lane_length(adventure, site->plot.x, UNIT_WIDTH, options->size.x),
              height = lane_length(adventure, site->plot.y, UNIT_HEIGHT, options->size.y);
    const int drawn = random_below(random, STYLE_COUNT);
    room->plan = maze_generate(width, height, (MazeStyle)(options->style == NONE ? drawn : options->style),
                               int_max(options->loops, site->guarded ? 45 : 10), random);
    room->drawn = true;
    site->hall.width = 4 + random_below(random, 2);
    site->hall.height = 3 + random_below(random, 2);
    site->hall.x = 2 + random_below(random, width - site->hall.width - 3);
    site->hall.y = 2 + random_below(random, height - site->hall.height - 3);
    maze_open_hall(&room->plan, site->hall);
}

void adventure_build_rooms(Adventure *adventure) {
    Level *level = adventure->level;
    for (int i = 0; i < adventure->options.rooms; i++) {
        add_site(adventure);
        Site *site = ARRAY_LAST(adventure->sites);
        const Setting *setting = &SETTINGS[site->setting];
        Name name;
        snprintf(name.text, sizeof name.text, "%s-%d", setting->theme, i + 1);
        Room *room = level_add_room(level, name.text);
        buffer_printf(&room->title, "%s %d", setting->title, i + 1);
        buffer_printf(&room->theme.text, "%s", setting->theme);
        draw_room(adventure, site, room);
        if (i)
            ARRAY_PUSH(level->rooms.items[site->parent].links, (Link){site->side, i, WHOLE_FILE});
    }
    const Rect hall = adventure->sites.items[0].hall;
    level->start = place_at(0, (Cell){hall.x + 1, hall.y + hall.height - 1}, NORTH);
    ARRAY_PUSH(level->exits, level->start);
}
