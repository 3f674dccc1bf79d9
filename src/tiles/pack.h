/* A tile pack: sheets of tiles, palette sets, and the tilemaps that make pictures of them. See
 * docs/formats.md. */
#pragma once

#include "base/ini.h"
#include "tiles/planar.h"

enum {
    PACK_FORMAT = 2,
    PALETTE_ROWS = 6,
    ROW_COLOURS = 15,
    SET_COLOURS = PALETTE_ROWS * ROW_COLOURS,
    PALETTE_LIMIT = 20,
    BUFFER_SHEETS = 16,
    BUFFER_TILES = BUFFER_SHEETS * SHEET_TILES,
    FRAME_LIMIT = 8,
    PACK_SHEET_LIMIT = BUFFER_SHEETS * (FRAME_LIMIT + 1),
    PICTURE_LIMIT = 256,
    PLACEMENT_LIMIT = 64,
    PACK_MAP_WORD_LIMIT = 32768, /* over all pictures, which bounds the memory of a loaded theme */
    TEXTURE_SIDE = 64,
    SKY_TURN = 1024,
};

typedef enum {
    PICTURE_WALL,
    PICTURE_FLOOR,
    PICTURE_CEILING,
    PICTURE_DOOR,
    PICTURE_SKY,
    PICTURE_SPRITE,
    PICTURE_FONT,
    PICTURE_OBJECT,
    PICTURE_UPPER, /* the wall of a storey above the first. This and the next need format 2. */
    PICTURE_VISTA, /* what lies below the sky */

    PICTURE_KIND_COUNT,
} PictureKind;
extern const char *const PICTURE_KIND_NAMES[PICTURE_KIND_COUNT];

/* In tiles. */
typedef struct {
    int width, height;
    MapWord *words;
} Tilemap;

/* An object drawn over a layout. Stored as YYYYYXXX SXXXYYYY OOOOOOOO. */
typedef struct {
    Cell tile;
    bool large;
    int object; /* the index of a picture of kind PICTURE_OBJECT */
} Placement;

typedef struct {
    Name name;
    PictureKind kind;
    int weight;
    Tilemap map;
    Tilemap large; /* an object's other form, or empty */
    ARRAY(Placement) placements;
} PackPicture;

/* Frame f swaps `count` tiles from `source + f * count` of the pack's sheets into the buffer at `first`. */
typedef struct {
    int first, count, frames, source;
} Animation;

/* A sound that is heard every few seconds. */
typedef enum {
    ACCENT_CLOCK,
    ACCENT_CRICKETS,
    ACCENT_DRIPS,
    ACCENT_STEAM,
    ACCENT_PAPER,
    ACCENT_DOVES,
    ACCENT_NONE,
    ACCENT_COUNT
} Accent;
enum { HUM_LIMIT = 440 };

/* What a theme is like, beside its pictures. */
typedef struct {
    Name cover; /* the sprite that stands on ground that hides */
    int wind;   /* percent */
    int hum;    /* hertz; 0 for none */
    int accent; /* an Accent */
} Mood;

/* Of a theme that says nothing of it, as none of format 1 does. */
#define USUAL_MOOD ((Mood){.cover = {"sacks"}, .wind = 3, .hum = 55, .accent = ACCENT_CLOCK})

/* One theme's choice of sheets and colours. */
typedef struct {
    Name name;
    Colour15 fog;
    int light; /* percent */
    Mood mood;
    int sheet_count;
    uint8_t sheets[BUFFER_SHEETS];
    Colour15 colours[SET_COLOURS];
    bool glows[SET_COLOURS];
} PaletteSet;

typedef struct {
    uint8_t pixels[SHEET_BYTES];
} Sheet;

typedef struct {
    ARRAY(Sheet) sheets;
    ARRAY(PaletteSet) sets;
    ARRAY(Animation) animations;
    ARRAY(PackPicture) pictures;
} Pack;

bool pack_is_pack(Text bytes);
void pack_write(const Pack *pack, Buffer *out);
/* What it accepts is safe to compose. The pack is to be freed either way. */
bool pack_read(Text bytes, Pack *pack, Problems *problems);
/* Checks every size and reference. */
bool pack_check(const Pack *pack, Problems *problems);
void pack_free(Pack *pack);

/* It covers one cell, or one storey of one. */
static inline bool picture_is_surface(PictureKind kind) {
    return kind < PICTURE_SKY || kind == PICTURE_UPPER;
}

/* Whether a picture of this kind may be that many tiles. */
bool picture_size_fits(PictureKind kind, int width, int height);
void placement_encode(Placement placement, uint8_t bytes[3]);
Placement placement_decode(const uint8_t bytes[3]);
