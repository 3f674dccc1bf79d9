#include "tiles/theme.h"

typedef struct {
    const Pack *pack;
    uint8_t buffers[FRAME_LIMIT][BUFFER_SHEETS * SHEET_BYTES]; /* the tile buffer at each frame */
    uint8_t tile_frames[BUFFER_TILES];
} Composer;

static void swap_in(Composer *composer, const Animation *run, int frame) {
    for (int i = 0; i < run->count; i++) {
        const int source = run->source + frame % run->frames * run->count + i;
        const uint8_t *from =
            composer->pack->sheets.items[source / SHEET_TILES].pixels + sheet_offset(source % SHEET_TILES);
        uint8_t *to = composer->buffers[frame] + sheet_offset(run->first + i);
        for (size_t y = 0; y < TILE_SIDE; y++)
            memcpy(to + y * SHEET_WIDTH, from + y * SHEET_WIDTH, TILE_SIDE);
        composer->tile_frames[run->first + i] = (uint8_t)run->frames;
    }
}

static void fill_buffers(Composer *composer, const PaletteSet *set) {
    for (int frame = 0; frame < (composer->pack->animations.count ? FRAME_LIMIT : 1); frame++) {
        for (int i = 0; i < set->sheet_count; i++)
            memcpy(composer->buffers[frame] + (size_t)i * SHEET_BYTES,
                   composer->pack->sheets.items[set->sheets[i]].pixels, SHEET_BYTES);
        ARRAY_EACH(const Animation, run, composer->pack->animations) {
            swap_in(composer, run, frame);
        }
    }
}

static const Tilemap *placed_map(const Pack *pack, const Placement *placement) {
    const PackPicture *object = &pack->pictures.items[placement->object];
    return placement->large ? &object->large : &object->map;
}

static int count_frames(const Composer *composer, const Tilemap *map, int frames) {
    for (int i = 0; i < map->width * map->height; i++)
        frames = int_max(frames, composer->tile_frames[map->words[i] & MAP_TILE]);
    return frames;
}

/* Draws the words that have all of the bits in `only`. */
static void draw_map(const uint8_t *buffer, const Tilemap *map, Cell corner, MapWord only, Rect bounds,
                     uint8_t *pixels) {
    const Rect tiles = rect_overlap((Rect){corner.x, corner.y, map->width, map->height}, bounds),
               square = {0, 0, TILE_SIDE, TILE_SIDE};
    const int stride = bounds.width * TILE_SIDE;
    RECT_EACH(tile, tiles) {
        const MapWord word = map->words[(tile.y - corner.y) * map->width + tile.x - corner.x];
        if ((word & only) != only)
            continue;
        RECT_EACH(pixel, square) {
            const uint8_t value = sheet_pixel(buffer, word, pixel);
            if (value)
                pixels[(tile.y * TILE_SIDE + pixel.y) * stride + tile.x * TILE_SIDE + pixel.x] =
                    (uint8_t)(map_word_row(word) * ROW_COLOURS + value);
        }
    }
}

static Picture compose(const Composer *composer, const PackPicture *source) {
    const Rect bounds = {0, 0, source->map.width, source->map.height};
    Picture picture = {source->name,
                       source->kind,
                       source->weight,
                       bounds.width * TILE_SIDE,
                       bounds.height * TILE_SIDE,
                       count_frames(composer, &source->map, 1),
                       nullptr};
    ARRAY_EACH(const Placement, placement, source->placements) {
        picture.frames = count_frames(composer, placed_map(composer->pack, placement), picture.frames);
    }
    const size_t area = (size_t)picture.width * picture.height;
    picture.pixels = NEW(uint8_t, area *picture.frames);
    for (int frame = 0; frame < picture.frames; frame++) {
        const uint8_t *buffer = composer->buffers[frame];
        uint8_t *pixels = picture.pixels + area * frame;
        draw_map(buffer, &source->map, (Cell){0, 0}, 0, bounds, pixels);
        ARRAY_EACH(const Placement, placement, source->placements) {
            draw_map(buffer, placed_map(composer->pack, placement), placement->tile, 0, bounds, pixels);
        }
        draw_map(buffer, &source->map, (Cell){0, 0}, MAP_PRIORITY, bounds, pixels);
    }
    return picture;
}

Theme *theme_compose(const Pack *pack, int set) {
    const PaletteSet *colours = &pack->sets.items[set];
    Theme *theme = NEW(Theme, 1);
    *theme = (Theme){.name = colours->name,
                     .family = pack->sets.items[0].name,
                     .fog = colour_widen(colours->fog),
                     .light = colours->light,
                     .mood = colours->mood};
    for (int i = 0; i < SET_COLOURS; i++) {
        theme->colours[i + 1] = colour_widen(colours->colours[i]);
        theme->glows[i + 1] = colours->glows[i];
    }
    Composer *composer = NEW(Composer, 1);
    composer->pack = pack;
    fill_buffers(composer, colours);
    ARRAY_EACH(const PackPicture, source, pack->pictures) {
        ARRAY_PUSH(theme->pictures, compose(composer, source));
    }
    free(composer);
    return theme;
}

void theme_free(Theme *theme) {
    if (!theme)
        return;
    ARRAY_EACH(Picture, picture, theme->pictures) {
        free(picture->pixels);
    }
    free(theme->pictures.items);
    free(theme);
}

const Picture *theme_find(const Theme *theme, PictureKind kind, const char *name) {
    ARRAY_EACH(const Picture, picture, theme->pictures) {
        if (picture->kind == kind && name_is(&picture->name, name))
            return picture;
    }
    return nullptr;
}

const Picture *theme_first(const Theme *theme, PictureKind kind) {
    ARRAY_EACH(const Picture, picture, theme->pictures)
        if (picture->kind == kind)
            return picture;
    return nullptr;
}

const uint8_t *picture_frame(const Picture *picture, int frame) {
    return picture->pixels + (size_t)(frame & (picture->frames - 1)) * picture->width * picture->height;
}
