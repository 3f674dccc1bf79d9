/* What the map's marks mean. */
#include "ui/map_parts.h"

typedef struct {
    const Canvas *canvas;
    Rect area;
    Cell pen;
} Legend;

static void add(Legend *legend, const char *name, int glyph, Colour colour) {
    const Canvas *canvas = legend->canvas;
    Cell at = legend->pen;
    if (at.x + 11 + font_width(canvas->font, text_of(name)) > legend->area.x + legend->area.width)
        at = (Cell){legend->area.x, at.y + LINE_HEIGHT + 1};
    map_draw_mark(canvas, glyph, (Cell){at.x + 4, at.y + 3}, 3, colour);
    legend->pen = (Cell){canvas_text(canvas, (Cell){at.x + 11, at.y}, text_of(name), PAPER) + 8, at.y};
}

static void add_doors(Legend *legend, const World *world) {
    bool has_secret = false, has_one_way = false;
    ARRAY_EACH(const WorldDoor, door, world->doors) {
        has_secret |= door->secret;
        has_one_way |= door->oneway;
    }
    add(legend, "door", SHAPE_SQUARE, MAP_DOOR);
    if (has_secret)
        add(legend, "secret door", SHAPE_SQUARE, MAP_SECRET);
    if (has_one_way)
        add(legend, "one way", SHAPE_TRIANGLE, MAP_ONE_WAY);
}

/* A designer's legend has the level file's words. A player's has the game's, and no scenery, which their map
 * leaves out. */
int map_draw_legend(const Canvas *canvas, const World *world, bool is_design, Rect area) {
    Legend legend = {canvas, area, {area.x, area.y}};
    if (is_design)
        add(&legend, "start", SHAPE_TRIANGLE, LEAF);
    else
        add(&legend, "you", SHAPE_TRIANGLE, AIRMAIL_BLUE);
    add(&legend, "exit", SHAPE_SQUARE, LEAF);
    if (is_design) {
        add(&legend, "solution", GLYPH_DISC, MAP_SOLUTION);
        add(&legend, "problem", GLYPH_CROSS, MAP_GUARD);
    } else {
        add(&legend, "untried", SHAPE_SQUARE, MAP_WAY_ON);
    }
    add_doors(&legend, world);

    unsigned npcs = 0, things = 0;
    ARRAY_EACH(const WorldNpc, npc, world->npcs)
        npcs |= 1U << npc->source->kind;
    ARRAY_EACH(const WorldThing, thing, world->things)
        things |= 1U << thing->kind;
    for (const NpcInfo *kind = NPC_KINDS; kind < NPC_KINDS + NPC_KIND_COUNT; kind++)
        if (kind->traits && npcs >> (kind - NPC_KINDS) & 1)
            add(&legend, kind->name, GLYPH_DISC, OPAQUE(kind->rgb));
    for (const ThingInfo *kind = THING_KINDS; kind < THING_KINDS + THING_KIND_COUNT; kind++)
        if (things >> (kind - THING_KINDS) & 1 && (is_design || !(kind->traits & IS_SCENERY)))
            add(&legend, !is_design && kind->traits & IS_READ ? "letter" : kind->name, kind->glyph,
                OPAQUE(kind->rgb));
    for (Terrain terrain = TERRAIN_FLOOR + 1; terrain < TERRAIN_COUNT; terrain++)
        if (world_has_terrain(world, terrain) && (is_design || !terrain_is(terrain, GROUND_WAKES)))
            add(&legend, !is_design && terrain_is(terrain, GROUND_HIDES) ? "cover" : TERRAINS[terrain].name,
                SHAPE_SQUARE, OPAQUE(TERRAINS[terrain].rgb));
    for (EdgeKind kind = EDGE_WALL + 1; kind < EDGE_KIND_COUNT; kind++)
        if (world->edge_kinds >> kind & 1)
            add(&legend, EDGE_KINDS[kind].name, SHAPE_SQUARE, OPAQUE(EDGE_KINDS[kind].rgb));
    return legend.pen.y + LINE_HEIGHT - area.y;
}
