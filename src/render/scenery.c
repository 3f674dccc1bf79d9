#include "render/scenery.h"

#include <assert.h>

static void scatter(Scenery *scenery, const Theme *theme, PictureKind kind, Palette *palette,
                    Texture *slots) {
    int total = 0, so_far = 0, filled = 0;
    ARRAY_EACH(const Picture, picture, theme->pictures)
        total += picture->kind == kind ? picture->weight : 0;
    ARRAY_EACH(const Picture, picture, theme->pictures) {
        if (picture->kind != kind)
            continue;
        so_far += picture->weight;
        const int until = total ? so_far * SCATTER / total : SCATTER;
        const Texture texture = filled < until ? scenery_texture(scenery, picture, 0, palette) : (Texture){};
        while (filled < until)
            slots[filled++] = texture;
    }
}

/* The first upper is the plain one, and the others take turns by storey. */
static void add_uppers(Scenery *scenery, Look *look, Palette *palette) {
    int count = 0;
    ARRAY_EACH(const Picture, picture, look->theme->pictures)
        if (picture->kind == PICTURE_UPPER && count < STOREY_LIMIT)
            look->uppers[count++] = scenery_texture(scenery, picture, 0, palette);
    if (!count)
        look->uppers[count++] = look->walls[0];
    for (int storey = count; storey < STOREY_LIMIT; storey++)
        look->uppers[storey] = look->uppers[storey - int_max(1, count - 1)];
}

/* Decor that looks alike shares a texture. */
static void add_decor(Scenery *scenery, const Theme *theme, Palette *palette) {
    Texture *textures = NEW(Texture, theme->pictures.count);
    for (int thing = 0; thing < scenery->world->things.count; thing++) {
        const Figure figure = scenery->themes.of_thing[thing];
        if (figure.theme != theme || figure.picture->kind != PICTURE_WALL)
            continue;
        Texture *texture = &textures[figure.picture - theme->pictures.items];
        if (!texture->texels)
            *texture = scenery_texture(scenery, figure.picture, 0, palette);
        scenery->decor[thing] = *texture;
    }
    free(textures);
}

static void make_look(Scenery *scenery, const Theme *theme, Look *look) {
    static const uint8_t OPEN_AIR[TEXTURE_BYTES * (COARSEST_GRAIN + 1)] = {};
    const Theme *terrain = scenery->art->terrain;
    Palette *palette = palette_create(theme, terrain);
    assert(palette);
    look->theme = theme;
    look->sky = theme_first(theme, PICTURE_SKY);
    look->vista = theme_first(theme, PICTURE_VISTA);
    scatter(scenery, theme, PICTURE_WALL, palette, look->walls);
    scatter(scenery, theme, PICTURE_FLOOR, palette, look->floors);
    scatter(scenery, theme, PICTURE_CEILING, palette, look->ceilings);
    for (int i = 0; look->sky && i < SCATTER; i++)
        look->ceilings[i] = (Texture){OPEN_AIR, 0, COARSEST_GRAIN};
    add_uppers(scenery, look, palette);
    add_decor(scenery, theme, palette);

    const char *cover = theme->mood.cover.text;
    look->cover = themes_cover(scenery->art, theme);
    look->under_cover = scenery_texture(scenery, theme_find(theme, PICTURE_FLOOR, cover), 0, palette);
    if (!look->under_cover.texels)
        look->under_cover =
            scenery_texture(scenery, theme_find(terrain, PICTURE_FLOOR, cover), SHARED_COLOURS, palette);

    shades_fill(&look->shades, palette, theme->fog);
    memcpy(look->unlit, palette->colours, sizeof look->unlit);
    look->unlit[0] = OPAQUE(theme->fog);
    free(palette);
}

static ThingSprites sprites_of(const Theme *pack, const ThingInfo *kind) {
    ThingSprites sprites = {};
    for (int shape = 0; kind->sprite && shape < SHAPE_COUNT; shape++)
        sprites.found[shape] = kind->traits & IS_SHAPED
                                   ? art_sprite(pack, "%s-%s", kind->sprite, SHAPE_NAMES[shape])
                                   : art_sprite(pack, "%s", kind->sprite);
    if (kind->used_sprite)
        sprites.used = art_sprite(pack, "%s", kind->used_sprite);
    for (int used = 0; used < 2 && kind->outdoor_sprites[used]; used++)
        sprites.outdoors[used] = art_sprite(pack, "%s", kind->outdoor_sprites[used]);
    return sprites;
}

static Wardrobe open_wardrobe(const Art *art) {
    Wardrobe wardrobe = {.pebble = art_sprite(art->things, "pebble"),
                         .exit = art_sprite(art->things, "exit"),
                         .great_gate = art_sprite(art->terrain, "great-gate")};
    for (int kind = 0; kind < THING_KIND_COUNT; kind++)
        wardrobe.things[kind] = sprites_of(art->things, &THING_KINDS[kind]);
    for (int kind = 0; kind < NPC_KIND_COUNT; kind++)
        for (int facing = 0; facing < FACINGS; facing++)
            for (int is_unwound = 0; is_unwound < 2; is_unwound++)
                wardrobe.npcs[kind][is_unwound][facing] =
                    art_npc(art, NPC_KINDS[kind].name, is_unwound, facing);
    for (Mode mode = MODE_SUSPICIOUS; mode < MODE_COUNT; mode++)
        if (mode != MODE_TALK)
            wardrobe.signs[mode] = art_sprite(art->cast, "sign-%s", MODE_NAMES[mode]);
    return wardrobe;
}

static void light_rooms(Scenery *scenery) {
    for (int i = 0; i < scenery->world->rooms.count; i++) {
        const Room *source = scenery->world->rooms.items[i].source;
        RoomLook *room = &scenery->rooms[i];
        room->gains = gains_of(source->light == NONE ? room->look->theme->light : source->light, source->dark,
                               scenery->lift);
    }
}

void scenery_brighten(Scenery *scenery, int percent) {
    if (scenery->lift == percent)
        return;
    scenery->lift = percent;
    light_rooms(scenery);
}

static void add_rooms(Scenery *scenery) {
    const World *world = scenery->world;
    bool *open_air = NEW(bool, world->rooms.count);
    for (int i = 0; i < world->rooms.count; i++) {
        const WorldRoom *room = &world->rooms.items[i];
        const Room *source = room->source;
        const Look *look = &scenery->looks[scenery->themes.of_room[source - world->level->rooms.items]];
        scenery->rooms[i] = (RoomLook){.look = look,

                                       .ceiling = look->sky ? 0 : room->storeys};
        open_air[i] = look->sky;
        if (look->sky)
            ARRAY_PUSH(scenery->open_rooms, i);
    }
    light_rooms(scenery);
    scenery->relief = relief_create(world, open_air);
    free(open_air);
}

Scenery *scenery_create(const World *world, const Art *art, const Themes *themes) {
    Scenery *scenery = NEW(Scenery, 1);
    *scenery = (Scenery){.world = world,
                         .art = art,
                         .themes = *themes,
                         .looks = NEW(Look, themes->themes.count),
                         .rooms = NEW(RoomLook, world->rooms.count),
                         .doors = NEW(Texture, 2 * world->doors.count),
                         .decor = NEW(Texture, world->things.count),
                         .wardrobe = open_wardrobe(art)};
    for (int i = 0; i < themes->themes.count; i++)
        make_look(scenery, themes->themes.items[i], &scenery->looks[i]);
    add_rooms(scenery);
    lighting_open(&scenery->lighting, world);
    scenery_add_grounds(scenery);
    scenery_add_doors(scenery);
    return scenery;
}

void scenery_free(Scenery *scenery) {
    if (!scenery)
        return;
    for (int i = 0; i < scenery->owned.count; i++)
        free(scenery->owned.items[i]);
    free(scenery->owned.items);
    free(scenery->open_rooms.items);
    relief_free(&scenery->relief);
    lighting_close(&scenery->lighting);
    free(scenery->looks);
    free(scenery->rooms);
    free(scenery->doors);
    free(scenery->decor);
    free(scenery);
}

const RoomLook *scenery_outdoors(const Scenery *scenery, Cell cell) {
    const RoomLook *nearest = scenery_room(scenery, world_tile(scenery->world, cell));
    int least = nearest->look->sky ? 0 : INT32_MAX;
    for (int i = 0; least && i < scenery->open_rooms.count; i++) {
        const int room = scenery->open_rooms.items[i];
        const Rect area = scenery->world->rooms.items[room].area;
        const int distance = int_max(0, int_max(area.x - cell.x, cell.x + 1 - area.x - area.width)) +
                             int_max(0, int_max(area.y - cell.y, cell.y + 1 - area.y - area.height));
        if (distance < least) {
            least = distance;
            nearest = &scenery->rooms[room];
        }
    }
    return nearest;
}
