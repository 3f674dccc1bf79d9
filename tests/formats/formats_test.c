#include "formats/export.h"
#include "generate/generate.h"
#include "support.h"

SUITE(formats);

static const char THIN[] = "0110 0001\n1100 0001\n";

Test(formats, each_format_is_told_by_its_content) {
    expect_rows(text_of("A contest\no---o---o\n|       |\no   o---o\n|       |\no---o---o\n"), THIN);
    expect_rows(text_of("  +--+--+\r\n  |     |\r\n  +  +--+\r\n  |     |\r\n  +--+--+\r\n"), THIN);
    expect_rows(text_of("x y N E S W\n0 0 0 0 1 1\n0 1 1 0 0 1\n1 0 1 1 1 0\n1 1 1 1 0 0\n"), THIN);
    expect_rows(text_of("type octile\nheight 2\nwidth 2\nmap\n@.\nG.\n"), "0110 0010\n0100 1001\n");
    expect_rows(text_of("Maze #1\n\n#B\n\nA\n"), "0110 0010\n0100 1001\n");
}

Test(formats, a_binary_maze_runs_from_the_bottom_left_to_the_centre) {
    char bytes[256];
    LevelFile file;
    Problems problems = {};
    for (int i = 0; i < 256; i++)
        bytes[i] =
            (char)((i % 16 == 15) | (i / 16 == 15 || i == 0) << 1 | (i % 16 == 0) << 2 | (i / 16 == 0) << 3);
    cr_assert(level_file_load(&file, "a.maz", (Text){bytes, 256}, &problems));
    cr_expect(cell_equal(file.world->start, (Cell){0, 15}) &&
              !world_is_open(file.world, file.world->start, EAST) && file.world->exits.count == 4);
    level_file_close(&file);
}

Test(formats, marks_and_water_are_kept) {
    Trial drawn = trial_of("o---o---o\n| G   S |\no---o---o\n"),
          map = trial_of("type octile\nheight 1\nwidth 4\nmap\n..WW\n");
    cr_expect(drawn.world->start.x == 1 && drawn.world->exits.items[0].x == 0);
    cr_expect_eq(world_tile(map.world, (Cell){3, 0})->terrain, TERRAIN_WATER);
    trial_free(&drawn);
    trial_free(&map);
}

Test(formats, gaps_in_a_pictures_rim_are_its_ends) {
    const Colour dark = 0x202020, light = 0xE0E0E0,
                 pixels[] = {dark, light, dark, dark, light, dark, dark, light, dark};
    Buffer png = {};
    LevelFile file;
    Problems problems = {};
    pixels_to_png(pixels, 3, 3, 3, &png);
    cr_assert(level_file_load(&file, "a", buffer_text(&png), &problems));
    cr_expect(cell_equal(file.world->start, (Cell){1, 0}) &&
              cell_equal(file.world->exits.items[0], (Cell){1, 2}));
    level_file_close(&file);
    buffer_free(&png);
}

Test(formats, a_picture_with_data_far_past_its_last_row_is_too_large) {
    enum { HEIGHT_AT = 20, CHECKSUM_AT = 29 };
    Colour *pixels = NEW(Colour, 512 * 512);
    Buffer png = {}, short_png = {};
    Random random = {1};
    Image image;
    Problems problems = {};
    for (int i = 0; i < 512 * 512; i++)
        pixels[i] = (Colour)random_next(&random);
    pixels_to_png(pixels, 512, 512, 512, &png);
    pixels_to_png(pixels, 512, 1, 512, &short_png);
    memcpy(png.bytes + HEIGHT_AT, short_png.bytes + HEIGHT_AT, CHECKSUM_AT + 4 - HEIGHT_AT);
    cr_expect(!image_from_png(buffer_text(&png), &image, &problems) && problems_find(&problems, "too-large"));
    free(pixels);
    buffer_free(&png);
    buffer_free(&short_png);
    problems_free(&problems);
}

Test(formats, faults_name_their_cause) {
    expect_problem("Dear diary, today I got lost.\n", "unknown-format", 0, "Moving AI");
    expect_problem(" \n", "empty", 0, "empty");
    expect_problem("\xFF\xFEh", "not-text", 0, "UTF-8");
    expect_problem("o---o---o\n| S | G |\no---o---o\n", "no-way-out", NONE, "exit");
    expect_problem("o---o---o\n|   |   |\n", "bad-maze", 2, "missing");
    expect_problem("o---o---o\n|  |    |\no---o---o\n", "bad-maze", 2, "out of step");
    expect_problem("0 0 1 0 1 1\n1 0 1 1 1 0\n2 0 1 x\n", "bad-maze", 3, "x, y");
    expect_problem("height 2\nwidth 2\nmap\n..\n", "bad-maze", 4, "1 rows");
    expect_problem("height 1\nwidth 2\nmap\n...\n", "ragged-row", 4, "3 cells");
}

Test(formats, each_export_reads_back_as_the_same_maze) {
    for (int i = 0; i < 6 * EXPORTER_COUNT; i++) {
        const Exporter *exporter = &EXPORTERS[i % EXPORTER_COUNT];
        GenerateOptions options = GENERATE_DEFAULTS;
        Buffer text = {}, out = {}, rows = {};
        options.seed = i;
        options.loops = 30;
        options.size = (Cell){2 + i / EXPORTER_COUNT, 7};
        generate_level(options, &text, &(Problems){});
        Trial trial = trial_of("%s", text.bytes);
        Plan plan = exporter->blocks ? plan_to_blocks(&trial.file.level->rooms.items[0].plan)
                                     : world_plan(trial.world, false);
        plan_write(&plan, &rows);
        cr_assert(level_export(&trial.file, exporter, &out, &trial.problems));
        expect_rows(buffer_text(&out), rows.bytes);
        cr_expect_eq(problems_find(&trial.problems, "not-kept") != nullptr, exporter->write != nullptr);
        plan_free(&plan);
        trial_free(&trial);
        buffer_free(&text);
        buffer_free(&out);
        buffer_free(&rows);
    }
    cr_expect(exporter_for_path("a.b/c.PNG") == exporter_named(text_of("png")) &&
              !exporter_for_path("a.png/c"));
}
