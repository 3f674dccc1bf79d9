#include "tiles/pack.h"

const char *const PICTURE_KIND_NAMES[PICTURE_KIND_COUNT] = {"wall",   "floor", "ceiling", "door",  "sky",
                                                            "sprite", "font",  "object",  "upper", "vista"};

void pack_free(Pack *pack) {
    ARRAY_EACH(PackPicture, picture, pack->pictures) {
        free(picture->map.words);
        free(picture->large.words);
        free(picture->placements.items);
    }
    free(pack->sheets.items);
    free(pack->sets.items);
    free(pack->animations.items);
    free(pack->pictures.items);
    *pack = (Pack){};
}

void placement_encode(Placement placement, uint8_t bytes[3]) {
    bytes[0] = (uint8_t)((placement.tile.y & 31) << 3 | (placement.tile.x & 7));
    bytes[1] =
        (uint8_t)(placement.large << 7 | (placement.tile.x >> 3 & 7) << 4 | (placement.tile.y >> 5 & 15));
    bytes[2] = (uint8_t)placement.object;
}

Placement placement_decode(const uint8_t bytes[3]) {
    return (Placement){{(bytes[0] & 7) | (bytes[1] >> 4 & 7) << 3, bytes[0] >> 3 | (bytes[1] & 15) << 5},
                       bytes[1] >> 7,
                       bytes[2]};
}

bool picture_size_fits(PictureKind kind, int width, int height) {
    enum { TEXTURE = TEXTURE_SIDE / TILE_SIDE, SKY = SKY_TURN / TILE_SIDE, SPRITE = 32 };
    if (picture_is_surface(kind))
        return width == TEXTURE && height == TEXTURE;
    if (kind == PICTURE_SKY || kind == PICTURE_VISTA)
        return height == TEXTURE && (width == SKY || width == SKY / 2 || width == SKY / 4);
    const int most = kind == PICTURE_OBJECT ? TEXTURE : SPRITE;
    return width >= 1 && height >= 1 && width <= most && height <= most;
}

static bool check_map(const PackPicture *picture, const Tilemap *map, int tiles, Problems *problems) {
    const char *name = picture->name.text;
    if (!picture_size_fits(picture->kind, map->width, map->height))
        return problems_error(problems, "bad-pack", WHOLE_FILE,
                              "'%s' is %dx%d tiles, which no %s can be; build the pack again", name,
                              map->width, map->height, PICTURE_KIND_NAMES[picture->kind]);
    for (int i = 0; i < map->width * map->height; i++) {
        if (map_word_row(map->words[i]) >= PALETTE_ROWS)
            return problems_error(problems, "bad-palette-row", WHOLE_FILE,
                                  "'%s' uses palette row %d, and a set has rows 0 to 5; build the pack again",
                                  name, map_word_row(map->words[i]));
        if ((map->words[i] & MAP_TILE) >= tiles)
            return problems_error(problems, "bad-tile", WHOLE_FILE,
                                  "'%s' uses tile %d, and its sheets hold %d; build the pack again", name,
                                  map->words[i] & MAP_TILE, tiles);
    }
    return true;
}

static bool check_picture(const Pack *pack, const PackPicture *picture, int tiles, Problems *problems) {
    ARRAY_EACH(const Placement, placement, picture->placements) {
        const PackPicture *object =
            placement->object < pack->pictures.count ? &pack->pictures.items[placement->object] : nullptr;
        if (!object || object->kind != PICTURE_OBJECT || (placement->large && !object->large.width))
            return problems_error(problems, "bad-pack", WHOLE_FILE,
                                  "'%s' draws object %d, which the pack lacks; build the pack again",
                                  picture->name.text, placement->object);
    }
    return check_map(picture, &picture->map, tiles, problems) &&
           (!picture->large.width || check_map(picture, &picture->large, tiles, problems));
}

static bool check_animations(const Pack *pack, int tiles, Problems *problems) {
    int taken = 0;
    ARRAY_EACH(const Animation, run, pack->animations) {
        const bool frames_fit = run->frames == 2 || run->frames == 4 || run->frames == FRAME_LIMIT;
        if (!frames_fit || run->first < taken || run->first + run->count > tiles ||
            run->source + run->count * run->frames > pack->sheets.count * SHEET_TILES)
            return problems_error(problems, "bad-tile", WHOLE_FILE,
                                  "the animation at tile %d runs out of range; build the pack again",
                                  run->first);
        taken = run->first + run->count;
    }
    return true;
}

bool pack_check(const Pack *pack, Problems *problems) {
    if (pack->sets.count < 1 || pack->sets.count > PALETTE_LIMIT)
        return problems_error(problems, "bad-pack", WHOLE_FILE, "a pack holds 1 to 20 palette sets, not %d",
                              pack->sets.count);
    int tiles = BUFFER_TILES, words = 0;
    ARRAY_EACH(const PaletteSet, set, pack->sets) {
        tiles = int_min(tiles, set->sheet_count * SHEET_TILES);
        for (int i = 0; i < set->sheet_count; i++)
            if (set->sheets[i] >= pack->sheets.count)
                return problems_error(problems, "bad-sheet", WHOLE_FILE,
                                      "'%s' chooses sheet %d, and the pack has %d; build the pack again",
                                      set->name.text, set->sheets[i], pack->sheets.count);
    }
    ARRAY_EACH(const PackPicture, picture, pack->pictures) {
        if (!check_picture(pack, picture, tiles, problems))
            return false;
        words += picture->map.width * picture->map.height;
    }
    if (words > PACK_MAP_WORD_LIMIT)
        return problems_error(problems, "too-large", WHOLE_FILE,
                              "the pictures cover %d tiles in all, and the limit is %d", words,
                              PACK_MAP_WORD_LIMIT);
    return check_animations(pack, tiles, problems);
}
