/* The map as text for a terminal. */
#include "ui/map_parts.h"

enum { CELL_COLUMNS = 3 };

/* A cell takes three columns and two lines: its post and north edge, then its west edge and two letters. */
typedef struct {
    char *letters;
    int stride;
} Page;

static char *letters_at(Page page, Cell cell) {
    return &page.letters[(ptrdiff_t)(2 * cell.y + 1) * page.stride + CELL_COLUMNS * cell.x + 1];
}

static char edge_letter(const World *world, Cell cell, Side side) {
    const int index = world_door_at(world, cell, side);
    const bool by_floor =
        world_tile(world, cell)->terrain || world_tile(world, cell_step(cell, side))->terrain;
    if (index == NONE)
        return by_floor ? EDGE_KINDS[world_edge_kind(world, cell, side)].symbols[side_is_across(side)] : ' ';
    const WorldDoor *door = &world->doors.items[index];
    return door->secret                                ? '?'
           : door->source && door->source->needs.count ? 'L'
           : door->oneway                              ? "^>v<"[door->side]
                                                       : 'D';
}

static void write_grid(const World *world, Page page) {
    const Rect all = {0, 0, world->width + 1, world->height + 1};
    RECT_EACH(cell, all) {
        char *at = letters_at(page, cell);
        const Cell above = cell_step(cell, NORTH), before = cell_step(cell, WEST);
        const char north = cell.y == world->height ? edge_letter(world, above, SOUTH)
                                                   : edge_letter(world, cell, NORTH),
                   west = cell.x == world->width ? edge_letter(world, before, EAST)
                                                 : edge_letter(world, cell, WEST);
        const bool by_floor = world_tile(world, cell)->terrain || world_tile(world, above)->terrain ||
                              world_tile(world, before)->terrain ||
                              world_tile(world, cell_step(above, WEST))->terrain;
        at[-page.stride - 1] = by_floor && world_has_post(world, cell) ? '+' : ' ';
        if (cell.x < world->width)
            at[-page.stride] = at[-page.stride + 1] = north;
        if (cell.y < world->height)
            at[-1] = west;
        if (world_tile(world, cell)->room != NO_ROOM)
            at[0] = at[1] = TERRAINS[world_tile(world, cell)->terrain].symbol;
    }
}

static void write_marks(const World *world, const Proof *proof, Page page) {
    Standpoint at = standpoint_at_start(world);
    if (proof)
        ARRAY_EACH(const uint8_t, move, proof->solution) {
            standpoint_move(world, &at, *move);
            letters_at(page, at.cell)[0] = '.';
        }
    ARRAY_EACH(const WorldThing, thing, world->things)
        if (thing->placed)
            letters_at(page, thing->cell)[thing_is(thing, IS_SCENERY)] = THING_KINDS[thing->kind].symbol;
    ARRAY_EACH(const WorldNpc, npc, world->npcs) {
        ARRAY_EACH(const Stop, stop, npc->stops)
            letters_at(page, stop->cell)[1] = 'w';
        letters_at(page, npc->cell)[0] = NPC_KINDS[npc->source->kind].symbol;
    }
    ARRAY_EACH(const Cell, cell, world->exits)
        letters_at(page, *cell)[0] = 'E';
    letters_at(page, world->start)[0] = 'S';
    if (proof && proof->verdict == VERDICT_TRAP)
        letters_at(page, proof->trap_cell)[1] = 'X';
}

void map_write_text(const World *world, const Proof *proof, Buffer *out) {
    const int stride = CELL_COLUMNS * world->width + 2, lines = 2 * world->height + 1;
    const Page page = {buffer_extend(out, stride * lines), stride};
    memset(page.letters, ' ', (size_t)stride * lines);
    for (int line = 1; line <= lines; line++)
        page.letters[(ptrdiff_t)line * stride - 1] = '\n';
    write_grid(world, page);
    write_marks(world, proof, page);
    buffer_printf(out, "\nS start  E exit  . solution  X trap  ");
    for (int kind = 0; kind < NPC_KIND_COUNT; kind++)
        buffer_printf(out, "%c %s  ", NPC_KINDS[kind].symbol, NPC_KINDS[kind].name);
    buffer_printf(out, "w waypoint\nD door  L locked  ? secret  ^>v< one way");
    for (int kind = EDGE_WALL + 1; kind < EDGE_KIND_COUNT; kind++)
        if (world->edge_kinds >> kind & 1)
            buffer_printf(out, "  %c %s", EDGE_KINDS[kind].symbols[0], EDGE_KINDS[kind].name);
    buffer_byte(out, '\n');
    for (int kind = 0; kind < THING_KIND_COUNT; kind++)
        buffer_printf(out, "%c %s%s", THING_KINDS[kind].symbol, THING_KINDS[kind].name,
                      kind + 1 < THING_KIND_COUNT ? "  " : "\n");
    for (int terrain = TERRAIN_FLOOR + 1; terrain < TERRAIN_COUNT; terrain++)
        buffer_printf(out, "%c %s%s", TERRAINS[terrain].symbol, TERRAINS[terrain].name,
                      terrain + 1 < TERRAIN_COUNT ? "  " : "\n");
    for (int i = 0; world->rooms.count > 1 && i < world->rooms.count; i++) {
        const WorldRoom *room = &world->rooms.items[i];
        buffer_printf(out, "room %s: ", room->name.text);
        rect_write(room->area, out);
        buffer_byte(out, '\n');
    }
}
