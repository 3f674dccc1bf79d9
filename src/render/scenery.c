#include "render/scenery.h"

enum { KERB = 4 /* texels */ };

static Texture texture_of(Scenery *scenery, const Picture *picture, int offset) {
    return (Texture){scenery_add_texels(scenery, picture, offset), picture->frames - 1};
}

/* It has no texels if there is no such picture. */
static Texture named_texture(Scenery *scenery, const Theme *theme, PictureKind kind, const char *name,
                             int offset) {
    const Picture *picture = theme_find(theme, kind, name);
    return picture ? texture_of(scenery, picture, offset) : (Texture){0};
}

static void scatter(Scenery *scenery, const Theme *theme, PictureKind kind, Texture *slots) {
    int total = 0, so_far = 0, filled = 0;
    ARRAY_EACH(const Picture, picture, theme->pictures)
        total += picture->kind == kind ? picture->weight : 0;
    ARRAY_EACH(const Picture, picture, theme->pictures) {
        if (picture->kind != kind)
            continue;
        so_far += picture->weight;
        const int until = total ? so_far * SCATTER / total : SCATTER;
        const Texture texture = filled < until ? texture_of(scenery, picture, 0) : (Texture){0};
        while (filled < until)
            slots[filled++] = texture;
    }
}

static void make_look(Scenery *scenery, const Theme *theme, Look *look) {
    static const uint8_t OPEN_AIR[TEXTURE_BYTES] = {0};
    const Theme *terrain = scenery->art->terrain;
    look->theme = theme;
    look->cover = themes_cover(scenery->art, theme);
    look->under_cover = named_texture(scenery, theme, PICTURE_FLOOR, theme->mood.cover.text, 0);
    if (!look->under_cover.texels)
        look->under_cover =
            named_texture(scenery, terrain, PICTURE_FLOOR, theme->mood.cover.text, SHARED_COLOURS);
    for (int level = 0; level < LIGHT_LEVELS; level++)
        for (int i = 1; i <= SET_COLOURS; i++) {
            look->shades[level][i] = shade_colour(theme->colours[i], theme->glows[i], theme->fog, level);
            look->shades[level][SHARED_COLOURS + i] =
                shade_colour(terrain->colours[i], terrain->glows[i], theme->fog, level);
        }
    ARRAY_EACH(const Picture, picture, theme->pictures)
        if (picture->kind == PICTURE_SKY && !look->sky)
            look->sky = picture;
    scatter(scenery, theme, PICTURE_WALL, look->walls);
    scatter(scenery, theme, PICTURE_FLOOR, look->floors);
    scatter(scenery, theme, PICTURE_CEILING, look->ceilings);
    for (int i = 0; look->sky && i < SCATTER; i++)
        look->ceilings[i] = (Texture){OPEN_AIR, 0};
}

static uint8_t nearest_shared(const Theme *terrain, Colour wanted) {
    int best = 1, least = INT32_MAX;
    for (int i = 1; i <= SET_COLOURS; i++) {
        int distance = terrain->glows[i] ? 1000 : 0;
        for (int shift = 0; shift < 24; shift += 8)
            distance += abs((int)(terrain->colours[i] >> shift & 0xFF) - (int)(wanted >> shift & 0xFF));
        if (distance < least) {
            best = i;
            least = distance;
        }
    }
    return (uint8_t)(SHARED_COLOURS + best);
}

/* Stones along each side where water or a chasm meets other ground, so that its edge reads. */
static Texture with_kerbs(Scenery *scenery, const Picture *picture, int sides) {
    static const Colour STONE[KERB + 1] = {0xBDB5A5, 0x9C948C, 0x9C948C, 0x5A5263, 0x312942};
    uint8_t *texels = scenery_add_texels(scenery, picture, SHARED_COLOURS), stone[KERB + 1];
    for (int i = 0; i <= KERB; i++)
        stone[i] = nearest_shared(scenery->art->terrain, STONE[i]);
    for (int at = 0; sides && at < TEXTURE_BYTES; at++) {
        const int x = at / TEXTURE_SIDE, y = at % TEXTURE_SIDE,
                  gaps[SIDE_COUNT] = {y, TEXTURE_SIDE - 1 - x, TEXTURE_SIDE - 1 - y, x};
        int gap = TEXTURE_SIDE, along = 0;
        SIDE_EACH(side)
            if (sides >> side & 1 && gaps[side] < gap) {
                gap = gaps[side];
                along = side_is_across(side) ? y : x;
            }
        for (int frame = 0; gap <= KERB && frame < picture->frames; frame++)
            texels[frame * TEXTURE_BYTES + at] = stone[along % 16 ? gap : int_max(gap, KERB - 1)];
    }
    return (Texture){texels, picture->frames - 1};
}

static void add_grounds(Scenery *scenery) {
    const Theme *pack = scenery->art->terrain;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (!world_has_terrain(scenery->world, terrain))
            continue;
        const Picture *floor = theme_find(pack, PICTURE_FLOOR, TERRAINS[terrain].name);
        for (int sides = 0; floor && sides < (terrain_is(terrain, GROUND_WALKED) ? 1 : SIDE_SETS); sides++)
            scenery->grounds[terrain][sides] = with_kerbs(scenery, floor, sides);
        scenery->fills[terrain] =
            named_texture(scenery, pack, PICTURE_WALL, TERRAINS[terrain].name, SHARED_COLOURS);
        if (terrain_is(terrain, GROUND_SEALED))
            scenery->gate = scenery->fills[terrain];
    }
    for (EdgeKind kind = 0; kind < EDGE_KIND_COUNT; kind++)
        scenery->edges[kind] =
            named_texture(scenery, pack, PICTURE_WALL, EDGE_KINDS[kind].name, SHARED_COLOURS);
}

static void add_decor(Scenery *scenery) {
    Table pictures = TABLE_OF(uintptr_t);
    Ints first_users = {0};
    for (int thing = 0; thing < scenery->world->things.count; thing++) {
        const Picture *picture = scenery->themes.of_thing[thing].picture;
        if (!picture || picture->kind != PICTURE_WALL)
            continue;
        const int number = table_add(&pictures, &(uintptr_t){(uintptr_t)picture});
        if (number == first_users.count)
            ARRAY_PUSH(first_users, thing);
        scenery->decor[thing] = first_users.items[number] == thing
                                    ? texture_of(scenery, picture, 0)
                                    : scenery->decor[first_users.items[number]];
    }
    table_free(&pictures);
    free(first_users.items);
}

static ThingSprites sprites_of(const Theme *pack, const ThingInfo *kind) {
    ThingSprites sprites = {0};
    for (int shape = 0; kind->sprite && shape < SHAPE_COUNT; shape++)
        sprites.found[shape] = kind->traits & IS_SHAPED
                                   ? art_sprite(pack, "%s-%s", kind->sprite, SHAPE_NAMES[shape])
                                   : art_sprite(pack, "%s", kind->sprite);
    if (kind->used_sprite)
        sprites.used = art_sprite(pack, "%s", kind->used_sprite);
    if (kind->outdoor_sprite)
        sprites.outdoors = art_sprite(pack, "%s", kind->outdoor_sprite);
    return sprites;
}

static Wardrobe open_wardrobe(const Art *art) {
    Wardrobe wardrobe = {.pebble = art_sprite(art->things, "pebble"),
                         .exit = art_sprite(art->things, "exit")};
    for (int kind = 0; kind < THING_KIND_COUNT; kind++)
        wardrobe.things[kind] = sprites_of(art->things, &THING_KINDS[kind]);
    for (int kind = 0; kind < NPC_KIND_COUNT; kind++) {
        const Picture *all_round = theme_find(art->cast, PICTURE_SPRITE, NPC_KINDS[kind].name);
        for (int facing = 0; facing < FACINGS; facing++)
            wardrobe.npcs[kind][facing] =
                all_round ? all_round : art_sprite(art->cast, "%s-%d", NPC_KINDS[kind].name, facing);
    }
    for (Mode mode = MODE_SUSPICIOUS; mode <= MODE_ASLEEP; mode++)
        wardrobe.signs[mode] = art_sprite(art->cast, "sign-%s", MODE_NAMES[mode]);
    return wardrobe;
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
    for (int i = 0; i < world->rooms.count; i++) {
        const Room *source = world->rooms.items[i].source;
        const Look *look = &scenery->looks[themes->of_room[source - world->level->rooms.items]];
        scenery->rooms[i] = (RoomLook){look, source->light == NONE ? look->theme->light : source->light};
    }
    add_grounds(scenery);
    add_decor(scenery);
    scenery_add_doors(scenery);
    return scenery;
}

void scenery_free(Scenery *scenery) {
    if (!scenery)
        return;
    for (int i = 0; i < scenery->owned.count; i++)
        free(scenery->owned.items[i]);
    free(scenery->owned.items);
    free(scenery->looks);
    free(scenery->rooms);
    free(scenery->doors);
    free(scenery->decor);
    free(scenery);
}
