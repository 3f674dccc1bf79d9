/* A pack's bytes. Every number is a little-endian 16-bit word. */
#include "base/random.h"
#include "tiles/lz.h"
#include "tiles/pack.h"

static const char MAGIC[] = "TRBLPACK";
enum { MAGIC_LENGTH = sizeof MAGIC - 1, CHECKSUM_BYTES = 4, GLOW_BIT = 0x8000 };

bool pack_is_pack(Text bytes) {
    return bytes.length >= MAGIC_LENGTH && memcmp(bytes.bytes, MAGIC, MAGIC_LENGTH) == 0;
}

static void put(Buffer *out, unsigned word) {
    buffer_byte(out, (int)(word & 0xFF));
    buffer_byte(out, (int)(word >> 8 & 0xFF));
}

static void put_bytes(Buffer *out, Text bytes) {
    put(out, bytes.length);
    buffer_add(out, bytes);
}

static void put_map(Buffer *out, const Tilemap *map) {
    put(out, map->width);
    put(out, map->height);
    for (int i = 0; i < map->width * map->height; i++)
        put(out, map->words[i]);
}

static void put_sheet(Buffer *out, const Sheet *sheet, int least_bpp) {
    int bpp = least_bpp;
    for (int i = 0; i < SHEET_BYTES; i++)
        while (sheet->pixels[i] >> bpp)
            bpp++;
    Buffer planes = {}, stream = {};
    planar_encode(sheet->pixels, SHEET_WIDTH, SHEET_BYTES / SHEET_WIDTH, bpp, &planes);
    lz_compress(buffer_text(&planes), LZ_LITTLE_ENDIAN, LZ_OVERLAPPING, &stream, &(Problems){});
    put(out, bpp);
    put_bytes(out, buffer_text(&stream));
    buffer_free(&planes);
    buffer_free(&stream);
}

static void put_set(Buffer *out, const PaletteSet *set, int format) {
    put_bytes(out, text_of(set->name.text));
    put(out, set->fog);
    put(out, set->light);
    put_bytes(out, (Text){(const char *)set->sheets, set->sheet_count});
    for (int i = 0; i < SET_COLOURS; i++)
        put(out, set->colours[i] | (set->glows[i] ? GLOW_BIT : 0));
    if (format < 2)
        return;
    put_bytes(out, text_of(set->mood.cover.text));
    put(out, set->mood.wind);
    put(out, set->mood.hum);
    put(out, set->mood.accent);
}

/* The lowest that holds it. */
static int format_of(const Pack *pack) {
    const Mood usual = USUAL_MOOD;
    ARRAY_EACH(const PaletteSet, set, pack->sets)
        if (!name_is(&set->mood.cover, usual.cover.text) || set->mood.wind != usual.wind ||
            set->mood.hum != usual.hum || set->mood.accent != usual.accent)
            return 2;
    ARRAY_EACH(const PackPicture, picture, pack->pictures)
        if (picture->kind >= PICTURE_UPPER)
            return 2;
    return 1;
}

static void put_picture(Buffer *out, const PackPicture *picture) {
    put_bytes(out, text_of(picture->name.text));
    put(out, picture->kind);
    put(out, picture->weight);
    put_map(out, &picture->map);
    put_map(out, &picture->large);
    put(out, picture->placements.count);
    ARRAY_EACH(const Placement, placement, picture->placements) {
        placement_encode(*placement, (uint8_t *)buffer_extend(out, 3));
    }
}

void pack_write(const Pack *pack, Buffer *out) {
    const int start = out->length;
    int least_bpp = 3;
    ARRAY_EACH(const PackPicture, picture, pack->pictures) {
        least_bpp = picture->kind == PICTURE_FONT ? 2 : least_bpp;
    }
    buffer_add(out, text_of(MAGIC));
    put(out, format_of(pack));
    put(out, pack->sheets.count);
    ARRAY_EACH(const Sheet, sheet, pack->sheets) {
        put_sheet(out, sheet, least_bpp);
    }
    put(out, pack->sets.count);
    ARRAY_EACH(const PaletteSet, set, pack->sets) {
        put_set(out, set, format_of(pack));
    }
    put(out, pack->animations.count);
    ARRAY_EACH(const Animation, run, pack->animations) {
        put(out, run->first);
        put(out, run->count);
        put(out, run->frames);
        put(out, run->source);
    }
    put(out, pack->pictures.count);
    ARRAY_EACH(const PackPicture, picture, pack->pictures) {
        put_picture(out, picture);
    }
    const uint32_t checksum = (uint32_t)hash_bytes(out->bytes + start, out->length - start);
    put(out, checksum);
    put(out, checksum >> 16);
}

/* Once it has failed it yields zeros, so the readers below need no checks of their own. */
typedef struct {
    Text rest;
    bool failed;
} Cursor;

static Text take_bytes(Cursor *in, int length) {
    in->failed = in->failed || length > in->rest.length;
    const Text bytes = text_slice(in->rest, 0, in->failed ? 0 : length);
    in->rest = text_from(in->rest, bytes.length);
    return bytes;
}

static int take(Cursor *in, int most) {
    const Text bytes = take_bytes(in, 2);
    const int word = in->failed ? 0 : (uint8_t)bytes.bytes[0] | (uint8_t)bytes.bytes[1] << 8;
    in->failed = in->failed || word > most;
    return in->failed ? 0 : word;
}

static Name take_name(Cursor *in) {
    const Text name = take_bytes(in, take(in, NAME_LIMIT));
    in->failed = in->failed || !name_is_valid(name);
    return name_of(name);
}

static Tilemap take_map(Cursor *in) {
    Tilemap map;
    map.width = take(in, SKY_TURN / TILE_SIDE);
    map.height = take(in, SKY_TURN / TILE_SIDE);
    map.words = NEW(MapWord, map.width * map.height);
    for (int i = 0; i < map.width * map.height; i++)
        map.words[i] = (MapWord)take(in, UINT16_MAX);
    return map;
}

static Sheet take_sheet(Cursor *in, Problems *problems) {
    Sheet sheet = {{}};
    Buffer planes = {};
    const int bpp = take(in, 4);
    const Text stream = take_bytes(in, take(in, UINT16_MAX));
    in->failed = in->failed || bpp < 2 || !lz_decompress(stream, LZ_LITTLE_ENDIAN, &planes, problems) ||
                 planes.length != SHEET_TILES * TILE_SIDE * bpp;
    if (!in->failed)
        planar_decode(buffer_text(&planes), bpp, sheet.pixels);
    buffer_free(&planes);
    return sheet;
}

static PaletteSet take_set(Cursor *in, int format) {
    PaletteSet set = {.name = take_name(in), .mood = USUAL_MOOD};
    set.fog = (Colour15)take(in, INT16_MAX);
    set.light = take(in, 100);
    const Text sheets = take_bytes(in, take(in, BUFFER_SHEETS));
    set.sheet_count = sheets.length;
    memcpy(set.sheets, sheets.bytes, sheets.length);
    for (int i = 0; i < SET_COLOURS; i++) {
        const int word = take(in, UINT16_MAX);
        set.colours[i] = (Colour15)(word & ~GLOW_BIT);
        set.glows[i] = word & GLOW_BIT;
    }
    if (format >= 2) {
        set.mood.cover = take_name(in);
        set.mood.wind = take(in, 100);
        set.mood.hum = take(in, HUM_LIMIT);
        set.mood.accent = take(in, ACCENT_COUNT - 1);
    }
    return set;
}

static Animation take_animation(Cursor *in) {
    Animation run;
    run.first = take(in, UINT16_MAX);
    run.count = take(in, UINT16_MAX);
    run.frames = take(in, FRAME_LIMIT);
    run.source = take(in, UINT16_MAX);
    return run;
}

static PackPicture take_picture(Cursor *in) {
    PackPicture picture = {.name = take_name(in)};
    picture.kind = (PictureKind)take(in, PICTURE_KIND_COUNT - 1);
    picture.weight = take(in, UINT16_MAX);
    picture.map = take_map(in);
    picture.large = take_map(in);
    for (int left = take(in, PLACEMENT_LIMIT); left > 0; left--) {
        const Text bytes = take_bytes(in, 3);
        if (!in->failed)
            ARRAY_PUSH(picture.placements, placement_decode((const uint8_t *)bytes.bytes));
    }
    return picture;
}

bool pack_read(Text bytes, Pack *pack, Problems *problems) {
    *pack = (Pack){};
    if (!pack_is_pack(bytes))
        return problems_error(problems, "bad-pack", WHOLE_FILE,
                              "this is not a tile pack; make one with 'trbl-tiles build'");
    Cursor in = {text_from(bytes, MAGIC_LENGTH), false};
    const int format = take(&in, UINT16_MAX);
    if (format > PACK_FORMAT)
        return problems_error(
            problems, "newer-format", WHOLE_FILE,
            "this pack is in format %d, and this release reads up to format %d; install a newer TRBL", format,
            PACK_FORMAT);
    for (int left = take(&in, PACK_SHEET_LIMIT); left > 0; left--)
        ARRAY_PUSH(pack->sheets, take_sheet(&in, problems));
    for (int left = take(&in, PALETTE_LIMIT); left > 0; left--)
        ARRAY_PUSH(pack->sets, take_set(&in, format));
    for (int left = take(&in, 2 * PICTURE_LIMIT); left > 0; left--)
        ARRAY_PUSH(pack->animations, take_animation(&in));
    for (int left = take(&in, PICTURE_LIMIT); left > 0; left--)
        ARRAY_PUSH(pack->pictures, take_picture(&in));
    uint32_t checksum = take(&in, UINT16_MAX);
    checksum |= (uint32_t)take(&in, UINT16_MAX) << 16;
    if (in.failed || in.rest.length)
        return problems_error(problems, "bad-pack", WHOLE_FILE,
                              "the pack is cut short or damaged near byte %d; build it again",
                              bytes.length - in.rest.length);
    return pack_check(pack, problems) &&
           (checksum == (uint32_t)hash_bytes(bytes.bytes, bytes.length - CHECKSUM_BYTES) ||
            problems_error(problems, "bad-pack", WHOLE_FILE,
                           "the pack does not match its checksum, so it is damaged; build it again"));
}
