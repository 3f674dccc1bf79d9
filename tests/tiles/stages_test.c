#include "support.h"
#include "tiles/loose.h"
#include "tiles/lz.h"
#include "tiles/recipe.h"

SUITE(tiles);

static void random_bytes(Random *random, int length, Buffer *out) {
    while (out->length < length) {
        const int kind = random_below(random, 5), value = random_below(random, 256),
                  from = random_below(random, out->length + 1);
        for (int i = 0, run = 1 + random_below(random, kind == 1 ? 1200 : 40); i < run; i++)
            buffer_byte(out, kind == 0                              ? random_below(random, 256)
                             : kind == 1                            ? value
                             : kind == 2                            ? value + i % 2
                             : kind == 3 || from + i >= out->length ? value + i
                                                                    : out->bytes[from + i]);
    }
}

Test(tiles, streams_round_trip_in_both_byte_orders) {
    Random random = {1};
    for (int round = 0; round < 60; round++) {
        Buffer plain = {}, packed = {}, again = {};
        Problems problems = {};
        random_bytes(&random, round * 70, &plain);
        cr_assert(lz_compress(buffer_text(&plain), (LzOrder)(round % 2), (LzCopies)(round / 2 % 2), &packed,
                              &problems) &&
                  lz_decompress(buffer_text(&packed), (LzOrder)(round % 2), &again, &problems));
        cr_expect(text_equal(buffer_text(&plain), buffer_text(&again)));
        cr_expect(!lz_decompress(text_slice(buffer_text(&packed), 0, packed.length - 1), LZ_LITTLE_ENDIAN,
                                 &again, &problems));
        buffer_free(&plain);
        buffer_free(&packed);
        buffer_free(&again);
        problems_free(&problems);
    }
}

Test(tiles, each_command_is_used_where_it_is_shortest) {
    const struct {
        const char *plain;
        int length;
    } CASES[] = {{"aaaaaaaa", 3}, {"abababa", 4}, {"abcdefgh", 3}, {"qzmwx", 7}, {"qzmwxkqzmwxk", 11}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Buffer packed = {};
        lz_compress(text_of(CASES[i].plain), LZ_BIG_ENDIAN, LZ_OVERLAPPING, &packed, &(Problems){});
        cr_expect_eq(packed.length, CASES[i].length, "%s", CASES[i].plain);
        buffer_free(&packed);
    }
}

Test(tiles, corrupt_streams_are_refused) {
    const Text STREAMS[] = {{"\xA0\x00\xFF", 3}, {"\x80\x05\x00\xFF", 4}, {"\x05\x01", 2}};
    for (int i = 0; i < COUNT_OF(STREAMS); i++) {
        Buffer out = {};
        Problems problems = {};
        cr_expect(!lz_decompress(STREAMS[i], LZ_LITTLE_ENDIAN, &out, &problems));
        buffer_free(&out);
        problems_free(&problems);
    }
}

Test(tiles, pictures_round_trip_through_planes_and_png_at_each_depth) {
    static const int DEPTHS[] = {2, 3, 4, 8};
    Random random = {2};
    for (int i = 0; i < COUNT_OF(DEPTHS); i++) {
        Image image = image_indexed(SHEET_WIDTH, 16), decoded = {}, read = {};
        Buffer png = {};
        LooseFiles files;
        Problems problems = {};
        image.palette_size = 1 << DEPTHS[i];
        for (int at = 0; at < SHEET_WIDTH * 16; at++)
            image.indices[at] = (uint8_t)random_below(&random, image.palette_size);
        cr_assert(
            loose_encode(&image, DEPTHS[i], false, &files, &problems) &&
            loose_decode((LooseArt){buffer_text(&files.planes), .bpp = DEPTHS[i]}, &decoded, &problems));
        loose_files_free(&files);
        image_to_png(&decoded, &png);
        cr_assert(image_from_png(buffer_text(&png), &read, &problems));
        cr_expect_arr_eq(read.indices, image.indices, SHEET_WIDTH * 16);
        cr_expect(DEPTHS[i] == 2 || !loose_encode(&image, 2, false, &files, &problems));
        cr_expect_eq(read.palette[0] >> 24, 0);
        image_free(&image);
        image_free(&decoded);
        image_free(&read);
        loose_files_free(&files);
        buffer_free(&png);
        problems_free(&problems);
    }
}

Test(tiles, art_in_several_palette_rows_comes_back_through_its_map_and_palette) {
    Random random = {5};
    for (int bpp = 2; bpp <= 4; bpp++) {
        const int size = loose_row_size(bpp);
        Image image = image_indexed(40, 16), decoded;
        LooseFiles files;
        Problems problems = {};
        image.palette_size = LOOSE_ROWS * size;
        for (int i = 0; i < image.palette_size; i++)
            image.palette[i] = colour_widen((Colour15)random_below(&random, 1 << 15));
        /* The second row of tiles mirrors the first. */
        RECT_EACH(pixel, ((Rect){0, 0, 40, 8})) {
            const int value = 1 + random_below(&random, (1 << bpp) - 1);
            image.indices[pixel.y * 40 + pixel.x] = (uint8_t)(pixel.x / 8 * size + value);
            image.indices[(15 - pixel.y) * 40 + pixel.x] = (uint8_t)(7 * size + value);
        }
        cr_assert(loose_encode(&image, bpp, true, &files, &problems));
        cr_expect_eq(files.planes.length, (5 + 1) * 8 * bpp);
        cr_assert(loose_decode((LooseArt){buffer_text(&files.planes), buffer_text(&files.palette),
                                          buffer_text(&files.map), .bpp = bpp},
                               &decoded, &problems));
        RECT_EACH(pixel, ((Rect){0, 0, 40, 16}))
            cr_assert_eq(image_colour(&decoded, pixel), image_colour(&image, pixel));
        loose_files_free(&files);
        image_free(&image);
        image_free(&decoded);
    }
}

Test(tiles, a_packs_palette_has_rows_of_fifteen) {
    const char planes[32] = {(char)0x80}, palette[2 * SET_COLOURS] = {[2 * 30] = 0x1F};
    Image image;
    cr_assert(loose_decode((LooseArt){{planes, 32}, {palette, sizeof palette}, .bpp = 4, .row = 2}, &image,
                           &(Problems){}));
    cr_expect_eq(image_colour(&image, (Cell){0, 0}), OPAQUE(0xFF0000U));
    image_free(&image);
}

/* As a decoder does that moves each copy as one block. */
static bool has_overlapping_copy(Text stream) {
    static const int ARGUMENTS[] = {0, 1, 2, 1, 2};
    const uint8_t *at = (const uint8_t *)stream.bytes;
    for (int written = 0; *at != 0xFF;) {
        const bool is_long = *at >> 5 == 7;
        const int command = is_long ? *at >> 2 & 7 : *at >> 5,
                  length = 1 + (is_long ? (*at & 3) << 8 | at[1] : *at & 31);
        at += 1 + is_long;
        if (command == 4 && (at[0] | at[1] << 8) + length > written)
            return true;
        at += command ? ARGUMENTS[command] : length;
        written += length;
    }
    return false;
}

Test(tiles, copies_overlap_only_when_asked_and_otherwise_double) {
    Buffer plain = {}, apart = {}, overlapping = {};
    for (int i = 0; i < 256; i++)
        buffer_printf(&plain, "tile");
    lz_compress(buffer_text(&plain), LZ_LITTLE_ENDIAN, LZ_APART, &apart, &(Problems){});
    lz_compress(buffer_text(&plain), LZ_LITTLE_ENDIAN, LZ_OVERLAPPING, &overlapping, &(Problems){});
    cr_expect(has_overlapping_copy(buffer_text(&overlapping)) && !has_overlapping_copy(buffer_text(&apart)));
    cr_expect_leq(apart.length, 5 + 4 * 3 + 4 * 4 + 1);
    buffer_free(&plain);
    buffer_free(&apart);
    buffer_free(&overlapping);
}

Test(tiles, a_map_places_flipped_tiles_in_their_palette_rows) {
    char planes[32] = {(char)0x80}, palette[64] = {[34] = 0x1F},
         map[64] = {0, (char)((MAP_FLIP_X | 1 << MAP_ROW_SHIFT) >> 8)};
    Image image = {};
    Problems problems = {};
    cr_assert(loose_decode((LooseArt){{planes, 32}, {palette, 64}, {map, 64}, .bpp = 4}, &image, &problems));
    cr_expect_eq(image_colour(&image, (Cell){7, 0}), OPAQUE(0xFF0000U));
    image_free(&image);
    map[0] = 9;
    cr_expect(!loose_decode((LooseArt){{planes, 32}, {palette, 64}, {map, 64}, .bpp = 4}, &image, &problems));
    image_free(&image);
    problems_free(&problems);
}

Test(tiles, objects_round_trip_through_their_three_bytes) {
    Random random = {3};
    for (int round = 0; round < 500; round++) {
        const Placement placement = {
            {random_below(&random, 64), random_below(&random, 512)}, round % 2, random_below(&random, 256)};
        uint8_t bytes[3];
        placement_encode(placement, bytes);
        const Placement again = placement_decode(bytes);
        cr_assert(cell_equal(again.tile, placement.tile) && again.large == placement.large &&
                  again.object == placement.object);
    }
}

/* An RGB picture whose tiles each use `colours` of their own. */
static Colour *write_picture(int colours, int groups) {
    Colour *pixels = NEW(Colour, 64 * 64);
    Buffer png = {};
    Random random = {4};
    for (int at = 0; at < 64 * 64; at++)
        pixels[at] = colour_widen((Colour15)(1 + at / 8 % groups * 64 + random_below(&random, colours)));
    pixels_to_png(pixels, 64, 64, 64, &png);
    scratch_write("art.png", buffer_text(&png));
    buffer_free(&png);
    return pixels;
}

static bool build(const char *recipe, Pack *pack, Problems *problems) {
    Buffer sources = {};
    const bool ok = pack_open(nullptr, scratch_write("crypt.ini", text_of(recipe)), pack, &sources, problems);
    buffer_free(&sources);
    return ok;
}

Test(tiles, a_painted_wall_comes_through_a_pack_pixel_for_pixel) {
    Colour *pixels = write_picture(15, 4);
    Pack built, read;
    Buffer bytes = {};
    Problems problems = {};
    cr_assert(build("[wall stone]\nimage = art.png 0,0\n", &built, &problems), "%s",
              problems_first_error(&problems));
    pack_write(&built, &bytes);
    cr_assert(pack_read(buffer_text(&bytes), &read, &problems));
    Theme *theme = theme_compose(&read, 0);
    for (int at = 0; at < 64 * 64; at++)
        cr_assert_eq(theme->colours[theme_find(theme, PICTURE_WALL, "stone")->pixels[at]], pixels[at]);
    theme_free(theme);
    pack_free(&built);
    pack_free(&read);
    buffer_free(&bytes);
    free(pixels);
}

Test(tiles, colours_that_do_not_fit_are_named_and_never_quantised) {
    const int CASES[][2] = {{20, 1}, {15, 8}, {9, 8}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Pack pack;
        Problems problems = {};
        free(write_picture(CASES[i][0], CASES[i][1]));
        cr_expect(!build("[wall stone]\nimage = art.png 0,0\n", &pack, &problems));
        cr_expect(strstr(problems_first_error(&problems), "art.png"), "%s", problems_first_error(&problems));
        pack_free(&pack);
        problems_free(&problems);
    }
}

Test(tiles, each_slip_in_a_theme_file_is_an_error_on_its_line) {
    static const char *const SLIPS[] = {"[wal b]",
                                        "[wall a]",
                                        "[theme]\nformat = 9",
                                        "[theme]\nfog = pink",
                                        "[theme]\nlihgt = 3",
                                        "[wall b]\nimage = none.png 0,0",
                                        "[wall b]\nimage = art.png 8,8",
                                        "[wall b]\nlayout = c",
                                        "[wall b]\nlayout = a\nobject = c 1,1",
                                        "[sprite b]\nimage = art.png 0,0 7x7",
                                        "[sprite b]\nimage = art.png 0,0 8x8\nframes = 3",
                                        "[palette p]\nswap = 123456",
                                        "words",
                                        "[wall b]\nlayout = a\nfront = x",
                                        "[wall b]"};
    free(write_picture(4, 1));
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        Pack pack;
        Problems problems = {};
        Buffer text = {};
        buffer_printf(&text, "[wall a]\nimage = art.png 0,0\n%s\n", SLIPS[i]);
        cr_assert(!build(text.bytes, &pack, &problems), "%s", SLIPS[i]);
        cr_expect_geq(problems.list.items[0].position.line, 3, "%s", SLIPS[i]);
        pack_free(&pack);
        problems_free(&problems);
        buffer_free(&text);
    }
}

Test(tiles, a_pack_that_is_cut_short_or_changed_is_refused_or_safe) {
    Buffer sample = file_contents("tests/formats/1/theme.pack");
    Random random = {5};
    for (int round = 0; round < 300; round++) {
        Pack pack;
        Problems problems = {};
        const int at = random_below(&random, sample.length),
                  flip = round % 2 ? 1 << random_below(&random, 8) : 0;
        sample.bytes[at] = (char)(sample.bytes[at] ^ flip);
        const bool ok = pack_read((Text){sample.bytes, flip ? sample.length : at}, &pack, &problems);
        cr_assert(!ok || flip);
        if (ok)
            theme_free(theme_compose(&pack, 0));
        sample.bytes[at] = (char)(sample.bytes[at] ^ flip);
        pack_free(&pack);
        problems_free(&problems);
    }
    buffer_free(&sample);
}

Test(tiles, palette_rows_tiles_and_sheets_out_of_range_are_errors) {
    for (int fault = 0; fault < 3; fault++) {
        Pack pack;
        Problems problems = {};
        free(write_picture(4, 1));
        cr_assert(build("[wall a]\nimage = art.png 0,0\n", &pack, &problems));
        if (fault == 2)
            pack.sets.items[0].sheets[0] = 200;
        else
            pack.pictures.items[0].map.words[0] = fault ? 6 << MAP_ROW_SHIFT : MAP_TILE;
        cr_expect(!pack_check(&pack, &problems));
        pack_free(&pack);
        problems_free(&problems);
    }
}
