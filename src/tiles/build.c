/* Turns a recipe into a pack: cut the images into tiles, fit their colours into rows, store each tile once.
 */
#include "base/file.h"
#include "base/table.h"
#include "tiles/recipe.h"
#include "tiles/rows.h"

enum { TILE_PIXELS = TILE_SIDE * TILE_SIDE, CLEAR = 0xFF, COLOUR_NUMBER_LIMIT = 128 };

typedef struct {
    uint8_t pixels[TILE_PIXELS];
} Tile;

/* One 8x8 place in an image, in all of its frames. Pixels are colour numbers, or CLEAR. */
typedef struct {
    const Cutout *cutout;
    Cell corner;
    Tile frames[FRAME_LIMIT];
} Cut;

typedef struct {
    Colour first_seen;
    int uses;
    bool warned;
} ColourUse;

typedef struct {
    const Recipe *recipe;
    Pack *pack;
    Problems *problems;
    Table colours; /* Colour15 to its number */
    ColourUse uses[COLOUR_NUMBER_LIMIT];
    ARRAY(Cut) cuts;
    ARRAY(ColourSet) sets; /* of each cut */
    ColourSet rows[PALETTE_ROWS];
    uint8_t values[PALETTE_ROWS][COLOUR_NUMBER_LIMIT]; /* a colour's pixel value in each row */
    int next_cut;
    Table still_tiles;
    Ints still_places;
    ARRAY(Tile) buffer, later_frames;
} Builder;

static Colour15 colour_numbered(const Builder *builder, int number) {
    return *(const Colour15 *)table_key(&builder->colours, number);
}

static const char *image_name(const Builder *builder, const Cutout *cutout) {
    return path_name(builder->recipe->images.items[cutout->image].path.bytes).bytes;
}

static bool too_many_colours(const Builder *builder, const Cut *cut, ColourSet extra, const char *cause) {
    Buffer list = {};
    for (int i = 0; i < builder->colours.count; i++)
        if (colour_set_has(extra, i))
            buffer_printf(&list, " %06X", builder->uses[i].first_seen & 0xFFFFFF);
    problems_error(builder->problems, "too-many-colours", cut->cutout->position,
                   "%s, the tile at %d,%d: %s; repaint%s in colours used nearby",
                   image_name(builder, cut->cutout), cut->corner.x, cut->corner.y, cause,
                   buffer_string(&list));
    buffer_free(&list);
    return false;
}

/* The colour's number, or NONE after an error. */
static int number_colour(Builder *builder, const Cut *cut, Colour colour) {
    const Colour15 narrow = colour_narrow(colour);
    const int number = table_add(&builder->colours, &narrow);
    if (number >= COLOUR_NUMBER_LIMIT) {
        problems_error(builder->problems, "too-many-colours", cut->cutout->position,
                       "%s, the tile at %d,%d: with %06X the theme is far past its 90 colours; reduce them "
                       "in your paint program",
                       image_name(builder, cut->cutout), cut->corner.x, cut->corner.y, colour & 0xFFFFFF);
        return NONE;
    }
    ColourUse *use = &builder->uses[number];
    if (use->uses++ == 0)
        use->first_seen = colour;
    if (use->first_seen != colour && !use->warned) {
        use->warned = true;
        problems_warn(builder->problems, "merged-colours", cut->cutout->position,
                      "%s: %06X and %06X are one colour at 5 bits a channel; move them apart, or use one",
                      image_name(builder, cut->cutout), use->first_seen & 0xFFFFFF, colour & 0xFFFFFF);
    }
    return number;
}

static bool cut_tile(Builder *builder, const RecipePicture *picture, const Cutout *cutout, Cell corner) {
    const Image *image = &builder->recipe->images.items[cutout->image].image;
    Cut cut = {.cutout = cutout, .corner = corner};
    ColourSet set = {{}}, extra = {{}};
    for (int i = 0; i < picture->frames * TILE_PIXELS; i++) {
        const int frame = i / TILE_PIXELS;
        const Cell pixel = {corner.x + frame * cutout->area.width + i % TILE_SIDE,
                            corner.y + i % TILE_PIXELS / TILE_SIDE};
        const Colour colour = image_colour(image, pixel), alpha = colour >> 24;
        if (alpha != 0xFF && (alpha != 0 || picture->kind < PICTURE_SPRITE || picture->kind > PICTURE_OBJECT))
            return problems_error(builder->problems, "bad-alpha", cutout->position,
                                  "%s: pixel %d,%d is %s transparent, which a %s cannot be; paint it solid",
                                  image_name(builder, cutout), pixel.x, pixel.y, alpha ? "partly" : "fully",
                                  PICTURE_KIND_NAMES[picture->kind]);
        const int number = alpha ? number_colour(builder, &cut, colour) : CLEAR;
        if (number == NONE)
            return false;
        cut.frames[frame].pixels[i % TILE_PIXELS] = (uint8_t)number;
        if (number != CLEAR && !colour_set_has(set, number))
            colour_set_add(colour_set_size(set) < ROW_COLOURS ? &set : &extra, number);
    }
    ARRAY_PUSH(builder->cuts, cut);
    ARRAY_PUSH(builder->sets, set);
    return colour_set_size(extra) == 0 ||
           too_many_colours(builder, &cut, extra, "it has more than the 15 colours that a tile may");
}

static bool cut_tiles(Builder *builder, const RecipePicture *picture, const Cutout *cutout) {
    if (builder->cuts.count > PACK_MAP_WORD_LIMIT)
        return problems_error(builder->problems, "too-large", cutout->position,
                              "the pictures cover more than the limit of %d tiles in all",
                              PACK_MAP_WORD_LIMIT);
    const Rect area = cutout->area;
    for (int y = 0; y < area.height; y += TILE_SIDE)
        for (int x = 0; x < area.width; x += TILE_SIDE)
            if (!cut_tile(builder, picture, cutout, (Cell){area.x + x, area.y + y}))
                return false;
    return true;
}

/* The commonest colours come first, which lets more sheets fit in 3 bits. */
static void order_row(Builder *builder, int row, PaletteSet *set) {
    for (int value = 1; value <= colour_set_size(builder->rows[row]); value++) {
        int best = NONE;
        for (int i = 0; i < builder->colours.count; i++)
            if (colour_set_has(builder->rows[row], i) && !builder->values[row][i] &&
                (best == NONE || builder->uses[i].uses > builder->uses[best].uses))
                best = i;
        const int slot = row * ROW_COLOURS + value - 1;
        builder->values[row][best] = (uint8_t)value;
        set->colours[slot] = colour_numbered(builder, best);
        ARRAY_EACH(const Colour15, glow, builder->recipe->glows) {
            set->glows[slot] = set->glows[slot] || *glow == set->colours[slot];
        }
    }
}

static bool fit_rows(Builder *builder, PaletteSet *set) {
    const int stuck = rows_fit(builder->sets.items, builder->sets.count, builder->rows);
    if (stuck != NONE) {
        const ColourSet tile = builder->sets.items[stuck];
        return too_many_colours(builder, &builder->cuts.items[stuck],
                                colour_set_without(tile, builder->rows[rows_nearest(builder->rows, tile)]),
                                "none of the 6 palette rows of 15 has room for its colours");
    }
    for (int row = 0; row < PALETTE_ROWS; row++)
        order_row(builder, row, set);
    return true;
}

static Tile paint(const Builder *builder, const Tile *numbers, int row, MapWord flips) {
    const int mirror = (flips & MAP_FLIP_X ? 7 : 0) | (flips & MAP_FLIP_Y ? 7 * TILE_SIDE : 0);
    Tile tile;
    for (int i = 0; i < TILE_PIXELS; i++)
        tile.pixels[i ^ mirror] = numbers->pixels[i] == CLEAR ? 0 : builder->values[row][numbers->pixels[i]];
    return tile;
}

static MapWord store_still(Builder *builder, const Cut *cut, int row) {
    static const MapWord FLIPS[] = {MAP_FLIP_X | MAP_FLIP_Y, MAP_FLIP_Y, MAP_FLIP_X, 0};
    Tile tile;
    for (int i = 0; i < COUNT_OF(FLIPS); i++) {
        tile = paint(builder, &cut->frames[0], row, FLIPS[i]);
        const int known = table_find(&builder->still_tiles, &tile);
        if (known != NONE)
            return (MapWord)(builder->still_places.items[known] | FLIPS[i]);
    }
    table_add(&builder->still_tiles, &tile);
    ARRAY_PUSH(builder->still_places, builder->buffer.count);
    ARRAY_PUSH(builder->buffer, tile);
    return (MapWord)(builder->buffer.count - 1);
}

static bool moves(const Cut *cut, int frames) {
    return memcmp(&cut->frames[0], &cut->frames[1], (frames - 1) * sizeof(Tile)) != 0;
}

/* The tiles that change form one run, which the animation swaps. The others are shared. */
static Tilemap store_map(Builder *builder, const Cutout *cutout, int frames) {
    Tilemap map = {cutout->area.width / TILE_SIDE, cutout->area.height / TILE_SIDE, nullptr};
    const int count = map.width * map.height, first = builder->next_cut;
    const Cut *cuts = &builder->cuts.items[first];
    Animation run = {builder->buffer.count, 0, frames, builder->later_frames.count};
    map.words = NEW(MapWord, count);
    builder->next_cut += count;
    for (int i = 0; i < count; i++)
        map.words[i] =
            (MapWord)(rows_nearest(builder->rows, builder->sets.items[first + i]) << MAP_ROW_SHIFT);
    for (int frame = 0; frame < frames; frame++)
        for (int i = 0; i < count; i++) {
            if (!moves(&cuts[i], frames))
                continue;
            ARRAY_PUSH(builder->later_frames,
                       paint(builder, &cuts[i].frames[frame], map_word_row(map.words[i]), 0));
            if (frame == 0) {
                map.words[i] |= (run.first + run.count++) & MAP_TILE;
                ARRAY_PUSH(builder->buffer, *ARRAY_LAST(builder->later_frames));
            }
        }
    if (run.count)
        ARRAY_PUSH(builder->pack->animations, run);
    for (int i = 0; i < count; i++)
        if (!moves(&cuts[i], frames))
            map.words[i] |= store_still(builder, &cuts[i], map_word_row(map.words[i]));
    return map;
}

static void store_picture(Builder *builder, const RecipePicture *source) {
    PackPicture picture = {.name = source->name, .kind = source->kind, .weight = source->weight};
    if (source->layout == NONE)
        picture.map = store_map(builder, &source->cutout, source->frames);
    if (source->large.area.width)
        picture.large = store_map(builder, &source->large, source->frames);
    ARRAY_EACH(const RecipePlacement, use, source->placements) {
        ARRAY_PUSH(picture.placements, use->placement);
    }
    ARRAY_PUSH(builder->pack->pictures, picture);
}

static void share_layouts(const Recipe *recipe, Pack *pack) {
    for (int i = 0; i < pack->pictures.count; i++) {
        Tilemap *map = &pack->pictures.items[i].map;
        if (recipe->pictures.items[i].layout == NONE)
            continue;
        *map = pack->pictures.items[recipe->pictures.items[i].layout].map;
        map->words = memory_copy(map->words, sizeof(MapWord) * map->width * map->height);
    }
    for (int i = 0; i < pack->pictures.count; i++) {
        Tilemap *map = &pack->pictures.items[i].map;
        ARRAY_EACH(const Rect, front, recipe->pictures.items[i].front) {
            const Rect tiles = rect_overlap(*front, (Rect){0, 0, map->width, map->height});
            RECT_EACH(tile, tiles) {
                map->words[tile.y * map->width + tile.x] |= MAP_PRIORITY;
            }
        }
    }
}

static void add_sheets(Pack *pack, const Tile *tiles, int count) {
    for (int i = 0; i < count; i++) {
        if (i % SHEET_TILES == 0)
            ARRAY_PUSH(pack->sheets, (Sheet){{}});
        for (size_t y = 0; y < TILE_SIDE; y++)
            memcpy(ARRAY_LAST(pack->sheets)->pixels + sheet_offset(i % SHEET_TILES) + y * SHEET_WIDTH,
                   tiles[i].pixels + y * TILE_SIDE, TILE_SIDE);
    }
}

static void add_set(Builder *builder, const RecipePalette *palette, const PaletteSet *painted) {
    PaletteSet set = *painted;
    set.name = palette->name;
    set.fog = palette->fog;
    set.light = palette->light;
    set.mood = palette->mood;
    ARRAY_EACH(const Swap, swap, palette->swaps) {
        if (table_find(&builder->colours, &swap->from) == NONE)
            problems_warn(builder->problems, "unused-swap", swap->position,
                          "no picture uses %06X; correct the colour, or remove the line",
                          colour_widen(swap->from) & 0xFFFFFF);
        for (int i = 0; i < SET_COLOURS; i++)
            if (painted->colours[i] == swap->from)
                set.colours[i] = swap->to;
    }
    ARRAY_PUSH(builder->pack->sets, set);
}

static bool build(Builder *builder) {
    const Recipe *recipe = builder->recipe;
    Pack *pack = builder->pack;
    PaletteSet painted = {};
    ARRAY_EACH(const RecipePicture, picture, recipe->pictures) {
        if (!cut_tiles(builder, picture, &picture->cutout) || !cut_tiles(builder, picture, &picture->large))
            return false;
    }
    if (!fit_rows(builder, &painted))
        return false;
    ARRAY_EACH(const RecipePicture, picture, recipe->pictures) {
        store_picture(builder, picture);
    }
    if (builder->buffer.count > BUFFER_TILES)
        return problems_error(builder->problems, "too-many-tiles", WHOLE_FILE,
                              "the theme has %d different tiles, and 16 sheets hold 1024; repeat more tiles, "
                              "or draw variants as objects over one layout",
                              builder->buffer.count);
    share_layouts(recipe, pack);
    add_sheets(pack, builder->buffer.items, builder->buffer.count);
    for (; painted.sheet_count < pack->sheets.count; painted.sheet_count++)
        painted.sheets[painted.sheet_count] = (uint8_t)painted.sheet_count;
    ARRAY_EACH(Animation, run, pack->animations) {
        run->source += painted.sheet_count * SHEET_TILES;
    }
    add_sheets(pack, builder->later_frames.items, builder->later_frames.count);
    ARRAY_EACH(const RecipePalette, palette, recipe->palettes) {
        add_set(builder, palette, &painted);
    }
    return pack_check(pack, builder->problems);
}

bool recipe_build(const Recipe *recipe, Pack *pack, Problems *problems) {
    *pack = (Pack){};
    Builder builder = {.recipe = recipe,
                       .pack = pack,
                       .problems = problems,
                       .colours = TABLE_OF(Colour15),
                       .still_tiles = TABLE_OF(Tile)};
    const bool ok = build(&builder);
    table_free(&builder.colours);
    table_free(&builder.still_tiles);
    free(builder.cuts.items);
    free(builder.sets.items);
    free(builder.still_places.items);
    free(builder.buffer.items);
    free(builder.later_frames.items);
    return ok;
}
