#include "render/scenery.h"

enum { KERB = 4 /* texels */ };

Colour shade_colour(Colour colour, bool glows, Colour fog, int level) {
    if (glows)
        return colour;
    if (level <= FULL_LIGHT)
        return colour_mix(fog, colour, level * 256 / FULL_LIGHT);
    /* Past full light it warms, as under a flame. */
    const int more = level - FULL_LIGHT, red = (int)(colour >> 16 & 0xFF), green = (int)(colour >> 8 & 0xFF),
              blue = (int)(colour & 0xFF);
    return OPAQUE((uint32_t)(int_min(255, red + (red + 40) * more / 40) << 16 |
                             int_min(255, green + (green + 24) * more / 52) << 8 |
                             int_min(255, blue + blue * more / 128)));
}

uint8_t *scenery_add_texels(Scenery *scenery, const Picture *picture, int offset) {
    uint8_t *texels = NEW(uint8_t, TEXTURE_BYTES * picture->frames), *out = texels;
    for (int frame = 0; frame < picture->frames; frame++) {
        const uint8_t *pixels = picture_frame(picture, frame);
        for (int x = 0; x < TEXTURE_SIDE; x++)
            for (int y = 0; y < TEXTURE_SIDE; y++)
                *out++ = (uint8_t)(int_max(1, pixels[y * TEXTURE_SIDE + x]) + offset);
    }
    ARRAY_PUSH(scenery->owned, texels);
    return texels;
}

static Texture texture_of(Scenery *scenery, const Picture *picture, int offset) {
    return (Texture){scenery_add_texels(scenery, picture, offset), picture->frames - 1};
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

/* Ferns grow only in these themes and their palettes. Elsewhere dense cells hold mail sacks. */
static bool is_damp(const Theme *theme) {
    static const char *const DAMP[] = {"glasshouse", "canal"};
    Text name = text_of(theme->name.text), family;
    text_take_word(&name, "-", &family);
    return text_choice(family, DAMP, COUNT_OF(DAMP)) != NONE;
}

static void make_look(Scenery *scenery, const Theme *theme, Look *look) {
    static const uint8_t OPEN_AIR[TEXTURE_BYTES] = {0};
    const Theme *terrain = scenery->art->terrain;
    look->theme = theme;
    look->cover = is_damp(theme) ? scenery->props.growth : scenery->props.sacks;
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
    scenery->gate = texture_of(scenery, theme_find(pack, PICTURE_WALL, "gate"), SHARED_COLOURS);
    for (Terrain terrain = TERRAIN_FLOOR; terrain < TERRAIN_COUNT; terrain++) {
        const Picture *picture = theme_find(pack, PICTURE_FLOOR, TERRAINS[terrain].name);
        for (int sides = 0; picture && world_has_terrain(scenery->world, terrain) &&
                            sides < (TERRAINS[terrain].passable ? 1 : SIDE_SETS);
             sides++)
            scenery->grounds[terrain][sides] = with_kerbs(scenery, picture, sides);
    }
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

static Props find_props(const Art *art) {
    const Theme *cast = art->cast, *things = art->things;
    Props props = {.levers = {art_sprite(things, "lever-off"), art_sprite(things, "lever-on")},
                   {art_sprite(things, "bell-off"), art_sprite(things, "bell-on")},
                   {art_sprite(things, "lamp"), art_sprite(things, "lamp-post")},
                   art_sprite(cast, "dummy"),
                   art_sprite(things, "seal"),
                   art_sprite(things, "note"),
                   art_sprite(things, "pebble"),
                   art_sprite(things, "exit"),
                   art_sprite(things, "growth"),
                   art_sprite(things, "sacks")};
    for (int i = 0; i < COUNT_OF(props.guards); i++) {
        props.guards[i] = art_sprite(cast, "guard-%d", i);
        props.friends[i] = art_sprite(cast, "friend-%d", i);
    }
    for (Mode mode = MODE_SUSPICIOUS; mode <= MODE_ASLEEP; mode++)
        props.signs[mode] = art_sprite(cast, "sign-%s", MODE_NAMES[mode]);
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
        props.keys[shape] = art_sprite(things, "key-%s", SHAPE_NAMES[shape]);
    return props;
}

Scenery *scenery_create(const World *world, const Art *art, const Themes *themes) {
    Scenery *scenery = NEW(Scenery, 1);
    *scenery = (Scenery){world,
                         art,
                         *themes,
                         NEW(Look, themes->themes.count),
                         NEW(RoomLook, world->rooms.count),
                         NEW(Texture, 2 * world->doors.count),
                         NEW(Texture, world->things.count),
                         .props = find_props(art)};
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
