#include "support.h"

SUITE(level);

static const char ROWS[] = "0010 0110 0001\n1100 1101 0001\n";

Test(level, rows_read_the_same_however_they_were_saved) {
    static const char *const SAVED[] = {
        "0010 0110 0001\r\n1100 1101 0001",
        "\357\273\2770010\t0110\t0001\n\n1100\t1101\t0001\n",
        "10,110,1,,\r\n1100,1101,1,,\r\n,,,,\r\n",
        "\"0010\";\"0110\";\"0001\"\n\"1100\";\"1101\";\"0001\"\n",
        "My maze: the first\n  0010 0110 0001 ; top\n; a note\n  1100 1101 0001\n",
        "var plan = [['0010','0110','0001'],\n['1100','1101','0001']];",
        "[[10, 110, 1], [1100, 1101, 1]]",
        "10,110,1\n,,, ; an empty row\n1100,1101,1\n",
        "0010 0110 0001\n\f\n1100 1101 0001\n\v",
        "```\n10.0,110.0,1.0\n1100.0,1101.0,1.0\n```\n",
        "[level]\nformat = \"1\" # today's\n[plan]\n0010 0110 0001\n1100 1101 0001\n",
        "[Level]\nTITLE = Café\n[PLAN]\n0010 0110 0001\n1100 1101 0001\n"};
    for (int i = 0; i < COUNT_OF(SAVED); i++)
        expect_rows(text_of(SAVED[i]), ROWS);
}

Test(level, width_and_height_are_not_swapped) {
    expect_rows(text_of(ROWS), ROWS);
    expect_rows(text_of("0110 0001\n1100 0011\n0100 1001\n"), "0110 0001\n1100 0011\n0100 1001\n");
}

Test(level, solid_cells_may_be_zeros_and_are_written_with_their_neighbours) {
    expect_rows(text_of("0000 0010\n0100 1001\n"), "0110 0010\n0100 1001\n");
}

Test(level, bad_rows_name_their_line_and_the_fix) {
    expect_problem("0100 0001\n0100\n0100 0001\n", "ragged-row", 2, "2 wide");
    expect_problem("0110 0011\n11O0 1001\n", "bad-cell", 2, "11O0");
    expect_problem("0110 0010\n1100 1001\n", "plan-mismatch", 1, "1,0");
    expect_problem("0010 0010\n0100 1001\n", "plan-mismatch", 1, "0,0");
    expect_problem("1 0 1\n1 1 1\n", "ambiguous", 1, "single digit");
    expect_problem("1100 0001\n", "open-rim", 1, "north");
    expect_problem("0000 0000\n", "no-floor", 1, "floor");
    expect_problem("[[\"0100\", \"0001\"]", "bad-matrix", 1, "ends early");
}

Test(level, each_slip_names_its_line_and_the_nearest_name) {
    static const struct {
        const char *lines, *code, *words;
    } SLIPS[] = {
        {"[key a]\nat = hal 1,1", "unknown-room", "'hall'"},
        {"[door d]\nkey = bras\nat = 1,1 east\n[key brass]\nat = 2,2", "unknown-key", "'brass'"},
        {"[door d]\nlever = not r\nat = 1,1 east", "unknown-lever", "[lever r]"},
        {"[npc a]\nsped = 1", "misspelt", "'speed'"},
        {"\n[dor a]", "misspelt", "'door'"},
        {"[terrain]\nwatr = 1,1", "misspelt", "'water'"},
        {"[lamp a]\nauthor = me\nat = 1,1", "unknown-entry", "ignored"},
        {"\n[room hall]", "duplicate-name", "hall"},
        {"\n[key a b]", "bad-name", "letters"},
        {"[key a]\nat = here", "bad-value", "X,Y"},
        {"[npc a]\nspeed = fast", "bad-value", "number"},
        {"[npc a]\nbounds = 3", "bad-value", "corners"},
        {"[npc a]\nwaypoint = 1,1 wait", "bad-value", "SECONDS"},
        {"[terrain]\nwater = 1,1 x", "bad-value", "rectangles"},
        {"[door d]\nbetween = hall", "bad-value", "two rooms"},
        {"[key a]\nwords", "bad-line", "words"},
        {"\n[key a]", "no-place", "at ="},
        {"\n[npc a]", "no-place", "at ="},
        {"\n[door a]", "no-place", "between"},
        {"\nsize = 6x6", "duplicate-key", "twice"},
        {"\n[room b]", "no-plan", "size"},
        {"[key a]\nat = 9,9", "outside-room", "4,3"},
        {"[terrain]\nwater = 3,3-9,9", "outside-room", "4,3"},
        {"[key a]\nat = 2,2\n[terrain]\nwater = 2,2", "impassable", "water"},
        {"[door d]\nat = 0,0 north", "bad-door", "both sides"},
        {"[door d]\nat = 0,0", "bad-door", "edge"},
        {"[terrain]\ngate = 2,2", "no-seals", "seal"},
        {"\ntheme = conter", "unknown-theme", "'counter'"},
        {"\ntheme = gone.ini", "file", "gone.ini"},
        {"[decor a]\nart = clok\nat = 0,0 north", "unknown-art", "'clock'"},
        {"[decor a]\nat = 1,1 north\nart = clock", "no-wall", "north"},
        {"\n[key a]\nat = 1,1", "unused", "no door"},
        {"[level]\nformat = 3", "newer-format", "3"},
        {"[note a]\ntext = caf\xE9", "not-text", "UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        Buffer text = {};
        buffer_printf(&text, "[room hall]\nsize = 5x4\n%s\n", SLIPS[i].lines);
        expect_problem(text.bytes, SLIPS[i].code, 4, SLIPS[i].words);
        buffer_free(&text);
    }
}

Test(level, a_size_must_agree_with_its_plan) {
    expect_problem("[room a]\nsize = 3x1\n[plan a]\n0100 0001\n", "bad-size", 2, "2x1");
    expect_problem("[plan a]\n0100 0001\n[room a]\nsize = 3x1\n", "bad-size", 4, "2x1");
}

Test(level, limits_are_refused_at_once) {
    Buffer text = {};
    expect_problem("[room a]\nsize = 999999x999999\n", "too-large", 2, "4096");
    expect_problem("type octile\nheight 99999\nwidth 99999\nmap\n", "too-large", NONE, "4096");
    for (int i = 0; i <= ROOM_LIMIT; i++)
        buffer_printf(&text, "[room r%d]\n", i);
    expect_problem(text.bytes, "too-large", ROOM_LIMIT + 1, "rooms");
    buffer_set(&text, text_of("{\"rooms\":"));
    for (int i = 0; i < 100000; i++)
        buffer_byte(&text, '[');
    expect_problem(text.bytes, "too-large", 1, "JSON");
    buffer_free(&text);
}

Test(level, prose_keeps_its_semicolons_and_adds_up) {
    Trial trial = trial_of("[level]\nintro = One; two\nintro = three\n[room a]\nsize = 2x1 ; a comment\n");
    cr_expect_str_eq(trial.file.level->intro.bytes, "One; two three");
    trial_free(&trial);
}

Test(level, the_start_and_exit_default_to_the_first_and_farthest_cells) {
    Trial trial = trial_of("%s", ROWS);
    cr_expect(cell_equal(trial.world->start, (Cell){0, 0}) && trial.world->start_facing == SOUTH &&
              cell_equal(trial.world->exits.items[0], (Cell){2, 0}));
    trial_free(&trial);
}

Test(level, a_written_level_reads_back_and_writes_the_same) {
    Buffer source = file_contents("tests/formats/1/level.trbl"), first = {}, second = {};
    Trial original = trial_of("%s", source.bytes);
    level_write(original.file.level, &first);
    Trial again = trial_of("%s", first.bytes);
    level_write(again.file.level, &second);
    cr_expect_str_eq(first.bytes, second.bytes);
    trial_play(&original, "900");
    trial_play(&again, "900");
    cr_expect_eq(state_hash(original.state), state_hash(again.state));
    trial_free(&original);
    trial_free(&again);
    buffer_free(&source);
    buffer_free(&first);
    buffer_free(&second);
}

Test(read, every_list_has_a_limit) {
    static const struct {
        const char *head, *entry, *named;
        int count;
    } LISTS[] = {{"[npc g]\nat = 0,0\n", "waypoint=1,1\n", "waypoints", LIST_LIMIT},
                 {"[level]\n", "exit=1,1\n", "exits", LIST_LIMIT},
                 {"north =", " a", "connections", LIST_LIMIT},
                 {"[key k]\nat = 0,0\n[door d]\nkey =", " k", "named by doors", LIST_LIMIT},
                 {"[terrain]\nwater =", " 1,1", "terrain", PATCH_LIMIT},
                 {"", "mine=1\n", "problems", PROBLEM_LIMIT},
                 {"", "\n", "lines", LEVEL_LINE_LIMIT}};
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        Buffer text = {};
        buffer_printf(&text, "[room a]\nsize = 5x4\n%s", LISTS[i].head);
        for (int entry = 0; entry <= LISTS[i].count; entry++)
            buffer_add(&text, text_of(LISTS[i].entry));
        expect_problem(text.bytes, "too-large", NONE, LISTS[i].named);
        buffer_free(&text);
    }
}

Test(read, an_earlier_error_in_the_list_changes_nothing) {
    Problems problems = {};
    Stage stage;
    problems_error(&problems, "too-large", WHOLE_FILE, "of another file");
    cr_expect(stage_load(&stage, shared_art(), "a",
                         text_of("[room a]\nsize = 5x4\n[key k]\nat = 1,1\n[decor d]\nat = 2,2\nart = x\n"),
                         &problems));
    cr_expect(stage.scenery && problems_find(&problems, "unused") && problems_find(&problems, "unknown-art"));
    stage_free(&stage);
    problems_free(&problems);
}
