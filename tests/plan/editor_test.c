#include <math.h>

#include "base/file.h"
#include "plan/editor/editor.h"
#include "plan/editor/lab.h"
#include "plan/editor/tools.h"
#include "platform/platform.h"
#include "support.h"

SUITE(editor);

static const char LEVEL[] =
    "; Mine.\r\n[Level]\r\nauthor = me\r\nstart = 0,0 ; here\r\n\r\n[plan]\r\n0110 0111 0011\r\n; "
    "middle\r\n1110 1111 1011 ; row\r\n1110 1111 1011\r\n1100 1101 1001";

static Editor *editor_of(const char *name, const char *text) {
    Problems problems = {};

    if (text)
        scratch_write(name, text_of(text));
    Editor *editor = editor_create(shared_art(), scratch(name), scratch(""), &problems);
    cr_assert(editor);
    editor_resize(editor, (Cell){1280, 800}, 1);
    return editor;
}

static Cell pixel_of(const Editor *editor, double x, double y) {
    const Cell dot = map_dot(&editor->desk.view.map, x, y);
    return (Cell){dot.x * editor->canvas.scale, dot.y * editor->canvas.scale};
}

static void mouse(Editor *editor, SignalKind kind, Cell pixel) {
    editor_signal(editor, &(Signal){.kind = kind, .pointer = pixel, .button = BUTTON_LEFT});
}

static void drag(Editor *editor, Cell from, Cell to) {
    mouse(editor, SIGNAL_BUTTON_DOWN, from);
    mouse(editor, SIGNAL_POINTER, (Cell){(from.x + to.x) / 2, (from.y + to.y) / 2});
    editor_advance(editor, 0);
    mouse(editor, SIGNAL_BUTTON_UP, to);
}

static void type(Editor *editor, int letter, bool control) {
    editor_signal(editor, &(Signal){.letter = letter, .control = control});
}

static void press(Editor *editor, Key key) {
    editor_signal(editor, &(Signal){.key = key});
}

static void click(Editor *editor, char tool, double x, double y) {
    type(editor, tool, false);
    drag(editor, pixel_of(editor, x, y), pixel_of(editor, x, y));
}

static const char *text_in(const Editor *editor) {
    return editor->desk.document.text.bytes;
}

static void expect_file(const char *name, const char *text) {
    Buffer saved = file_contents("%s", scratch(name));
    cr_expect_str_eq(saved.bytes, text);
    buffer_free(&saved);
}

static const Review *await_proof(Editor *editor) {
    while (!judge_result(&editor->desk.judge, &editor->desk.document))
        editor_advance(editor, 0);
    return &editor->desk.judge.review;
}

Test(editor, an_untouched_level_saves_byte_for_byte_and_one_wall_changes_only_its_row) {
    Editor *editor = editor_of("a.trbl", LEVEL);
    type(editor, 's', true);
    expect_file("a.trbl", LEVEL);
    click(editor, 'w', 1, 1.5);
    type(editor, 's', true);
    expect_file("a.trbl",
                "; Mine.\r\n[Level]\r\nauthor = me\r\nstart = 0,0 ; here\r\n\r\n[plan]\r\n0110 0111 "
                "0011\r\n; middle\r\n1010 1110 1011 ; row\r\n1110 1111 1011\r\n1100 1101 1001");
    click(editor, 's', 2.5, 2.5);
    cr_expect(strstr(text_in(editor), "start = 2,2 ; here\r\n"));
    editor_free(editor);
}

Test(editor, a_waypoint_in_a_misspelt_room_survives_an_edit_of_the_route) {
    Editor *editor = editor_of(
        "a.trbl", "[room a]\nsize = 9x9\n[npc g]\nat = 5,5\nwaypoint = celar 1,1 wait 2\nwaypoint = 6,6\n");
    click(editor, 'p', 5.5, 5.5);
    click(editor, 'p', 7.5, 2.5);
    cr_expect(strstr(text_in(editor), "waypoint = celar 1,1 wait 2\nwaypoint = 6,6\nwaypoint = 7,2\n"), "%s",
              text_in(editor));
    editor_free(editor);
}

Test(editor, the_last_cell_can_be_clicked_at_any_density) {
    for (int halves = 2; halves <= 4; halves++) {
        const Cell points = {1280, 800}, pixels = {640 * halves, 400 * halves};
        Editor *editor = editor_of("new.trbl", nullptr);
        editor->desk.view.needs_fit = true;
        editor_resize(editor, pixels, halves / 2.0);
        type(editor, 'f', false);
        const Cell target = pixel_of(editor, 14.85, 11.85),
                   at = window_point_to_pixel((Cell){target.x * 2 / halves, target.y * 2 / halves}, points,
                                              pixels);
        drag(editor, at, at);
        cr_expect(!world_is_passable(desk_world(&editor->desk), (Cell){14, 11}) &&
                  desk_world(&editor->desk)->floor_cells == 15 * 12 - 1);
        editor_free(editor);
    }
}

Test(editor, a_key_a_door_and_a_patrol_make_a_proven_level_and_a_drag_is_one_step) {
    Editor *editor = editor_of("new.trbl", nullptr);
    drag(editor, pixel_of(editor, 7, 0), pixel_of(editor, 7, 12));
    cr_expect_eq(await_proof(editor)->proof.verdict, VERDICT_NO_WAY_OUT);
    type(editor, 'z', true);
    cr_expect(!document_is_dirty(&editor->desk.document));
    type(editor, 'y', true);
    click(editor, 'o', 7, 5.5);
    click(editor, 'k', 1.5, 1.5);
    click(editor, 'n', 9.5, 9.5);
    click(editor, 'p', 12.5, 9.5);
    cr_expect(strstr(text_in(editor), "key = key-1") && strstr(text_in(editor), "waypoint = 12,9") &&
              await_proof(editor)->proof.verdict == VERDICT_OK);
    editor_free(editor);
}

static void expect_references_resolve(const Editor *editor) {
    static const char *const CODES[] = {"unknown-room", "unknown-key",    "unknown-lever", "bad-line",
                                        "bad-value",    "duplicate-name", "duplicate-key", "plan-mismatch",
                                        "ragged-row",   "no-place",       "bad-size",      "off-grid"};
    for (int i = 0; i < COUNT_OF(CODES); i++) {
        const Problem *problem = problems_find(&editor->desk.document.problems, CODES[i]);
        cr_assert(!problem, "%s\n%s", problem ? problem->message : "", text_in(editor));
    }
}

static void edit_at_random(Editor *editor, Random *random) {
    const Rect area = rect_grow(world_bounds(desk_world(&editor->desk)), 1);
    Cell ends[2];
    for (int i = 0; i < 2; i++) {
        const double x = area.x + random_below(random, 10 * area.width) / 10.0;
        ends[i] = pixel_of(editor, x, area.y + random_below(random, 10 * area.height) / 10.0);
    }
    const int kind = random_below(random, 20),
              room = random_below(random, desk_world(&editor->desk)->level->rooms.count),
              size = random_below(random, 100);
    editor->gesture.tool = tool_at(random_below(random, tool_count()));
    editor->gesture.shape = (StrokeShape)(size % STROKE_SHAPE_COUNT);
    editor->gesture.terrain = (Terrain)(TERRAIN_FLOOR + size % 7);
    document_begin_gesture(&editor->desk.document);
    const Rect own = desk_world(&editor->desk)->rooms.items[room].area;
    if (kind == 0)
        edit_resize_room(&editor->desk.document, room,
                         (Rect){own.x, own.y, 5 + size % 3 * 5, 4 + size / 40 * 4});
    else if (kind == 1)
        edit_remove(&editor->desk.document,
                    &(Selection){.picks = {&(Pick){(PickKind)(1 + size % PICK_WAYPOINT), room, 0}, 1, 1}});
    else if (kind == 2)
        edit_rename(&editor->desk.document, desk_pick(&editor->desk), text_of(size % 2 ? "one" : "two"));
    else if (kind == 3)
        type(editor, size % 2 ? 'd' : 'm', true);
    else if (kind == 4) {
        type(editor, 'x', true);
        type(editor, 'v', true);
    } else if (kind == 5)
        press(editor, KEY_TAB);
    else
        drag(editor, ends[0], ends[kind % 2]);
    desk_catch_up(&editor->desk);
    editor->desk.view.needs_fit = true;
    editor_resize(editor, (Cell){640, 400}, 1);
}

Test(editor, random_edits_leave_references_sound_and_undo_gives_back_the_bytes) {
    static const char *const LEVELS[] = {
        LEVEL, "A title\n110,11\n1100,1001\n",
        "[level]\nstart = a 1,1\n[room a]\nsize = 10x8\nnorth = b\n[room b]\nsize = 5x4\n[key k]\nat = a "
        "9,7\n[door d]\nbetween = a b\nkey = k\n"};
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = {seed};
        Editor *editor = editor_of("a.trbl", LEVELS[seed % 3]);
        for (int i = 0; i < 70; i++) {
            edit_at_random(editor, &random);
            expect_references_resolve(editor);
            if (i % 10 == 0)
                editor_draw(editor);
        }
        Buffer last = {};
        buffer_add(&last, buffer_text(&editor->desk.document.text));
        while (document_undo(&editor->desk.document))
            continue;
        cr_assert_str_eq(text_in(editor), LEVELS[seed % 3]);
        while (document_redo(&editor->desk.document))
            continue;
        cr_assert_str_eq(text_in(editor), last.bytes);
        buffer_free(&last);
        editor_free(editor);
    }
}

Test(editor, a_resize_keeps_what_stands_on_the_new_border) {
    Editor *editor = editor_of("a.trbl", "[room a]\nsize = 9x9\n[lamp l]\nat = 3,3\n");
    edit_resize_room(&editor->desk.document, 0, (Rect){0, 0, 4, 4});
    cr_expect(strstr(text_in(editor), "size = 4x4\n[lamp l]\nat = 3,3"));
    editor_free(editor);
}

Test(editor, the_clipboard_holds_rows_and_an_area_moves_with_its_things) {
    Editor *editor =
        editor_of("a.trbl", "[room a]\nsize = 9x9\n[lamp l]\nat = 2,1\n[terrain]\nwater = 1,1\n");
    type(editor, 'v', false);
    drag(editor, pixel_of(editor, 1.5, 7.5), pixel_of(editor, 3.5, 7.5));
    type(editor, 'c', true);
    cr_expect_str_eq(editor->clipboard.bytes, "0100 0101 0001\n");
    drag(editor, pixel_of(editor, 1.5, 1.5), pixel_of(editor, 3.5, 1.5));
    drag(editor, pixel_of(editor, 1.5, 1.5), pixel_of(editor, 1.5, 5.5));
    cr_expect(strstr(text_in(editor), "at = 2,5") && strstr(text_in(editor), "water = 1,5") &&
              !world_is_passable(desk_world(&editor->desk), (Cell){2, 1}));
    editor_free(editor);
}

Test(editor, a_file_changed_on_disk_reloads_if_clean_and_asks_if_dirty) {
    Editor *editor = editor_of("a.trbl", LEVEL);
    scratch_write("a.trbl", text_of("[room a]\nsize = 3x3\n"));
    editor_advance(editor, 1);
    cr_expect(!editor->dialog.is_open && strstr(text_in(editor), "3x3"));
    click(editor, 'i', 1.5, 1.5);
    scratch_write("a.trbl", text_of("[room a]\nsize = 14x4\n"));
    editor_advance(editor, 1);
    cr_expect(editor->dialog.is_open);
    press(editor, KEY_ESCAPE);
    type(editor, 's', true);
    cr_expect(editor->dialog.is_open);
    expect_file("a.trbl", "[room a]\nsize = 14x4\n");
    editor_free(editor);
}

Test(editor, unsaved_work_is_asked_about_and_survives_a_crash) {
    Editor *editor = editor_of("a.trbl", LEVEL);
    click(editor, 'i', 1.5, 1.5);
    editor_advance(editor, 1);
    editor_signal(editor, &(Signal){.kind = SIGNAL_QUIT});
    cr_expect(!editor->files.quit && editor->dialog.is_open);
    editor_free(editor);
    editor = editor_of("a.trbl", nullptr);
    editor_draw(editor);
    press(editor, KEY_ENTER);
    cr_expect(strstr(text_in(editor), "[lamp lamp-1]"));
    editor_signal(editor, &(Signal){.kind = SIGNAL_QUIT});
    press(editor, KEY_ENTER);
    cr_expect(editor->files.quit);
    expect_file("a.trbl", text_in(editor));
    editor_free(editor);
}

static void stop_with_work(Editor *editor, char tool) {
    click(editor, tool, 1.5, 1.5);
    editor_signal(editor, &(Signal){.kind = SIGNAL_TERMINATE});
    cr_assert(editor->files.quit);
    editor_free(editor);
}

Test(editor, recovered_work_does_not_replace_a_newer_file_without_a_question) {
    stop_with_work(editor_of("a.trbl", LEVEL), 'i');
    Editor *editor = editor_of("a.trbl", "[room a]\nsize = 14x4\n");
    press(editor, KEY_ENTER);
    cr_assert(strstr(text_in(editor), "[lamp"));
    stop_with_work(editor, 'm');

    editor = editor_of("a.trbl", nullptr);
    press(editor, KEY_ENTER);
    type(editor, 's', true);
    cr_expect(editor->dialog.is_open && strstr(text_in(editor), "[note"));
    expect_file("a.trbl", "[room a]\nsize = 14x4\n");
    editor_free(editor);
}

Test(editor, a_copy_outlives_a_dismissed_question_and_other_work) {
    stop_with_work(editor_of("a.trbl", LEVEL), 'i');
    Editor *editor = editor_of("a.trbl", nullptr);
    drag(editor, (Cell){5, 795}, (Cell){5, 795});
    cr_assert(!editor->dialog.is_open);
    click(editor, 'm', 1.5, 1.5);
    editor_advance(editor, 1);
    type(editor, 's', true);
    type(editor, 'q', true);
    editor_free(editor);

    editor = editor_of("a.trbl", nullptr);
    press(editor, KEY_ENTER);
    cr_expect(strstr(text_in(editor), "[lamp"));
    editor_free(editor);
}

Test(editor, two_editors_of_one_file_leave_each_others_copies_alone) {
    Editor *first = editor_of("a.trbl", LEVEL);
    click(first, 'i', 1.5, 1.5);
    editor_advance(first, 1);
    Editor *second = editor_of("a.trbl", nullptr);
    cr_expect(!second->dialog.is_open);
    click(second, 'm', 1.5, 1.5);
    editor_advance(second, 1);
    type(second, 's', true);
    type(second, 'q', true);
    editor_free(second);
    editor_free(first);

    first = editor_of("a.trbl", nullptr);
    press(first, KEY_ENTER);
    cr_expect(strstr(text_in(first), "[lamp"));
    editor_free(first);
}

Test(editor, rows_from_a_spreadsheet_are_saved_beside_it) {
    Editor *editor = editor_of("a.csv", "110,11\n1100,1001\n");
    click(editor, 'k', 1.5, 0.5);
    type(editor, 's', true);
    expect_file("a.csv", "110,11\n1100,1001\n");
    expect_file("a.trbl", text_in(editor));
    editor_free(editor);
}

Test(editor, a_foreign_maze_is_saved_beside_its_source) {
    Editor *editor = editor_of("maze.trbl", "S.#\n#.E\n");
    type(editor, 's', true);
    expect_file("maze.trbl", "S.#\n#.E\n");
    expect_file("maze-2.trbl", text_in(editor));
    editor_free(editor);
}

Test(editor, a_level_with_errors_opens_and_is_mended_here) {
    Editor *editor = editor_of("a.trbl", "[room a]\nsize = 5x4\nsaef = yes\n");
    const Cell first_problem = {
        editor->canvas.scale * (editor->desk.view.area.x + 80),
        editor->canvas.scale * (editor->desk.view.area.y + editor->desk.view.area.height + LINE_HEIGHT + 6)};
    drag(editor, first_problem, first_problem);
    cr_assert_str_eq(editor->dialog.typing.text.bytes, "saef = yes");
    for (int i = 0; i < 4; i++)
        press(editor, KEY_DELETE);
    editor_signal(editor, &(Signal){.kind = SIGNAL_TEXT, .text = "safe"});
    press(editor, KEY_ENTER);
    cr_expect(!editor->desk.document.problems.errors &&
              desk_world(&editor->desk)->level->rooms.items[0].safe);
    editor_free(editor);
}

Test(editor, linking_steps_a_lever_through_on_off_and_unneeded) {
    static const char *const STEPS[] = {"lever = red", "lever = not red"};
    Editor *editor =
        editor_of("a.trbl", "[room a]\nsize = 5x1\n[lever red]\nat = 0,0\n[door d]\nat = 2,0 east\n");
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        edit_link(&editor->desk.document, 0, 0);
        cr_expect(strstr(text_in(editor), STEPS[i]), "%s", text_in(editor));
    }
    edit_link(&editor->desk.document, 0, 0);
    cr_expect_not(strstr(text_in(editor), "lever ="));
    editor_free(editor);
}

Test(editor, an_npc_turns_clockwise_and_takes_no_name_that_is_taken) {
    Editor *editor =
        editor_of("a.trbl", "[room a]\nsize = 5x1\n[npc one]\nat = 3,0 north\n[npc two]\nat = 4,0\n");
    const Pick one = {PICK_NPC, 0, 0};
    edit_turn(&editor->desk.document, one);
    cr_expect_not(edit_rename(&editor->desk.document, one, text_of("TWO")));
    cr_expect(edit_rename(&editor->desk.document, one, text_of("three")));
    cr_expect(strstr(text_in(editor), "[npc three]") && strstr(text_in(editor), "3,0 east"), "%s",
              text_in(editor));
    editor_free(editor);
}

Test(editor, rooms_are_joined_on_the_sides_that_face_each_other) {
    Editor *editor = editor_of(
        "a.trbl", "[room a]\nsize = 10x4\nsouth = b c\n[room b]\nsize = 5x4\n[room c]\nsize = 5x4\n");
    edit_join_rooms(&editor->desk.document, 1, 2);
    cr_expect(strstr(text_in(editor), "east = c") && !editor->desk.document.problems.errors, "%s",
              text_in(editor));
    editor_free(editor);
}

Test(editor, a_rectangle_fills_all_its_cells_and_the_middle_button_pans) {
    Editor *editor = editor_of("a.trbl", "[room a]\nsize = 6x6\n");
    editor->gesture.shape = STROKE_RECTANGLE;
    type(editor, 'f', false);
    drag(editor, pixel_of(editor, 1.5, 1.5), pixel_of(editor, 3.5, 4.5));
    cr_expect_eq(desk_world(&editor->desk)->floor_cells, 36 - 12);

    const Cell from = pixel_of(editor, 2.5, 2.5), to = cell_add(from, (Cell){40, -20});
    editor_signal(editor, &(Signal){.kind = SIGNAL_BUTTON_DOWN, .pointer = from, .button = BUTTON_MIDDLE});
    editor_signal(editor, &(Signal){.kind = SIGNAL_BUTTON_UP, .pointer = to, .button = BUTTON_MIDDLE});
    cr_expect(cell_equal(pixel_of(editor, 2.5, 2.5), to));
    editor_free(editor);
}

static const char TWO_ROOMS[] =
    "[level]\nstart = a 0,0\nexit = b 4,3\n[room a]\nsize = 10x8\neast = b\n[room b]\nsize = 5x4\n"
    "[npc g]\nat = a 1,6\nwaypoint = a 1,6\nwaypoint = a 8,6\nwaypoint = a 8,3\n[key k]\nat = a 3,3\n";

Test(editor, a_plain_door_is_picked_rather_than_its_room_and_a_key_locks_it) {
    Editor *editor = editor_of("a.trbl", TWO_ROOMS);
    click(editor, 'v', 9.95, 1.5);
    press(editor, KEY_DELETE);
    cr_expect(desk_level(&editor->desk)->rooms.count == 2 &&
              strstr(editor->desk.message.text.bytes, "the way from a to b"));
    type(editor, 'z', true);
    drag(editor, pixel_of(editor, 3.5, 3.5), pixel_of(editor, 9.95, 1.5));
    cr_expect(strstr(text_in(editor), "key = k"));

    /* F5 beyond the door gives the key. */
    State *state = state_create(desk_world(&editor->desk));
    click(editor, 'c', 12.5, 2.5);
    editor_place_player(editor, state);
    cr_expect(state_cell(state).x == 12 && !items_are_empty(&state->holding.items));
    state_free(state);
    editor_free(editor);
}

Test(editor, waypoints_are_inserted_on_the_line_and_reordered_by_a_drop) {
    Editor *editor = editor_of("a.trbl", TWO_ROOMS);
    click(editor, 'p', 5.5, 1.5);
    cr_expect_str_eq(text_in(editor), TWO_ROOMS);
    click(editor, 'p', 1.5, 6.5);
    cr_expect_gt(editor->desk.preview.lap_ticks, 15 * TICKS_A_SECOND);
    click(editor, 'p', 4.5, 6.5);
    drag(editor, pixel_of(editor, 8.5, 3.5), pixel_of(editor, 4.5, 6.5));
    cr_expect(strstr(text_in(editor), "a 1,6\nwaypoint = a 8,3\nwaypoint = a 4,6\nwaypoint = a 8,6\n"), "%s",
              text_in(editor));
    editor_free(editor);
}

Test(editor, a_right_click_does_not_end_a_drag_and_several_things_move_together) {
    Editor *editor = editor_of("a.trbl", TWO_ROOMS);
    click(editor, 'v', 3.5, 3.5);
    editor_signal(editor, &(Signal){.kind = SIGNAL_BUTTON_DOWN,
                                    .pointer = pixel_of(editor, 0.5, 0.5),
                                    .button = BUTTON_LEFT,
                                    .shift = true});
    mouse(editor, SIGNAL_BUTTON_UP, pixel_of(editor, 0.5, 0.5));
    mouse(editor, SIGNAL_BUTTON_DOWN, pixel_of(editor, 3.5, 3.5));
    editor_signal(
        editor,
        &(Signal){.kind = SIGNAL_BUTTON_UP, .pointer = pixel_of(editor, 4.5, 3.5), .button = BUTTON_RIGHT});
    mouse(editor, SIGNAL_BUTTON_UP, pixel_of(editor, 5.5, 4.5));
    cr_expect(strstr(text_in(editor), "start = a 2,1") && strstr(text_in(editor), "at = a 5,4"), "%s",
              text_in(editor));
    editor_free(editor);
}

Test(editor, saving_elsewhere_brings_the_theme_and_a_dropped_file_opens) {
    static const char *const FILES[] = {"theme.ini", "theme.png"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Buffer contents = file_contents("tests/formats/1/%s", FILES[i]);
        scratch_write(FILES[i], buffer_text(&contents));
        buffer_free(&contents);
    }
    Editor *editor = editor_of("a.trbl", "[room a]\nsize = 3x3\ntheme = theme.ini\n");
    files_save_as(&editor->files);
    editor_signal(editor, &(Signal){.kind = SIGNAL_TEXT, .text = "far/b"});
    press(editor, KEY_ENTER);
    cr_expect(file_exists(scratch("far/theme.png")) && !editor->desk.document.problems.errors);
    editor_signal(editor, &(Signal){.kind = SIGNAL_DROP,
                                    .path = scratch_write("c.txt", text_of("#####\n#S E#\n#####\n"))});
    cr_expect_eq(desk_world(&editor->desk)->width, 5);
    editor_free(editor);
}

Test(editor, the_lab_scrubs_the_run_and_a_dragged_guard_gets_a_delay) {
    Editor *editor = editor_of("a.trbl", "[level]\nstart = 0,7\nexit = 19,7\n[room a]\nsize = 20x8\n[npc "
                                         "g]\nat = 8,3 east\nwaypoint = 14,3\nwaypoint = 8,3\n");
    const Preview *preview = &editor->desk.preview;
    press(editor, KEY_F4);
    editor_resize(editor, (Cell){1280, 800}, 1);
    while (await_proof(editor)->stage < REVIEW_DONE)
        editor_advance(editor, 0);
    const Rect line = lab_timeline(editor->lab_area);
    const Cell middle = {(line.x + line.width / 2) * editor->canvas.scale,
                         (line.y + 2) * editor->canvas.scale};
    drag(editor, middle, middle);
    cr_assert(preview->ghost && preview->is_paused &&
              abs(2 * preview->state->tick - preview->ghost->ticks) < 10);
    cr_expect_gt(state_cell(preview->state).x, 3);

    drag(editor, middle, (Cell){0, 0});
    drag(editor, pixel_of(editor, 8.5, 3.5), pixel_of(editor, 12.5, 3.5));
    editor_advance(editor, 0);
    cr_expect(strstr(text_in(editor), "delay = ") && strstr(text_in(editor), "format = 2") &&
                  strstr(text_in(editor), "at = 8,3 east"),
              "%s", text_in(editor));
    cr_expect_eq(point_cell(preview->state->actors->body.position).x, 12);
    editor_draw(editor);
    editor_free(editor);
}

static void answer(Editor *editor, const char *words) {
    const Dialog asked = editor->dialog;
    cr_assert(asked.is_open && (asked.types || strstr(asked.choices.bytes, words)), "%s", words);
    dialog_close(&editor->dialog);
    asked.answer(asked.context, text_of(words));
}

Test(editor, it_starts_a_campaign_orders_it_moves_about_in_it_and_exports_it) {
    scratch_write("b.trbl", text_of(LEVEL));
    Editor *editor = editor_of("a.trbl", LEVEL);
    type(editor, 'k', true);
    answer(editor, "Ours");
    editor_signal(editor, &(Signal){.kind = SIGNAL_DROP, .path = scratch("b.trbl")});
    type(editor, 'k', true);
    answer(editor, "Add this level");
    answer(editor, "Play it earlier");
    expect_file("campaign.ini", "[campaign]\nformat = 1\ntitle = Ours\nlevel = b.trbl\nlevel = a.trbl\n");
    answer(editor, "Export as campaign.zip");
    cr_expect(campaign_is_at(scratch("campaign.zip")));
    type(editor, 'k', true);
    answer(editor, "2. a.trbl");
    cr_expect(text_is(path_name(editor->desk.document.path.bytes), "a.trbl"));
    type(editor, 'l', true);
    cr_expect(editor->copied && strstr(editor->clipboard.bytes, "#level="));
    editor_free(editor);
}

/* Clicks down the whole height of the panel, as far as the question about that key. */
static bool can_ask_about(Editor *editor, const char *key) {
    const int scale = editor->canvas.scale, x = editor->canvas.frame.width - 50 * scale;
    for (int y = editor->side_area.y + 2 * WIDGET_HEIGHT; y < editor->canvas.clip.height;
         y += WIDGET_HEIGHT) {
        drag(editor, (Cell){x, y * scale}, (Cell){x, y * scale});
        const bool is_asked = text_starts(buffer_text(&editor->dialog.prompt), key);
        dialog_close(&editor->dialog);
        if (is_asked)
            return true;
    }
    return false;
}

Test(editor, the_last_key_can_be_reached_in_a_short_window_by_the_wheel_or_by_clicks) {
    Editor *editor = editor_of("a.trbl", "[room a]\nsize = 9x9\n[npc g]\nkind = friend\nat = 5,5\n");
    editor_resize(editor, (Cell){1280, 620}, 1);
    desk_select(&editor->desk, (Pick){PICK_NPC, 0, 0});
    mouse(editor, SIGNAL_POINTER, (Cell){1200, 400});
    editor_signal(editor, &(Signal){.kind = SIGNAL_WHEEL, .motion = {0, -50}});
    cr_expect(can_ask_about(editor, "hint:"));

    editor_signal(editor, &(Signal){.kind = SIGNAL_WHEEL, .motion = {0, 50}});
    editor_resize(editor, (Cell){640, 240}, 1);
    bool is_reached = false;
    for (int page = 0; page < 5 && !is_reached; page++)
        is_reached = can_ask_about(editor, "hint:");
    cr_expect(is_reached);
    editor_free(editor);
}

Test(editor, a_campaign_with_its_levels_in_a_folder_is_ordered_and_keeps_its_line_endings) {
    folder_make_for(scratch("levels/x"));
    scratch_write("levels/b.trbl", text_of(LEVEL));
    scratch_write("levels/c.trbl", text_of(LEVEL));
    scratch_write("campaign.ini",
                  text_of("[campaign]\r\ntitle = T\r\nlevel = ./a.trbl\r\nlevel = levels\\b.trbl ; Bee\r\n"));
    Editor *editor = editor_of("a.trbl", LEVEL);
    type(editor, 'k', true);
    cr_expect(!strstr(editor->dialog.choices.bytes, "Add this level"));
    answer(editor, "2. levels\\b.trbl");
    cr_assert(file_is_same(editor->desk.document.path.bytes, scratch("levels/b.trbl")));
    cr_expect(editor->files.campaign);

    type(editor, 'k', true);
    answer(editor, "Play it earlier");
    editor_signal(editor, &(Signal){.kind = SIGNAL_DROP, .path = scratch("levels/c.trbl")});
    type(editor, 'k', true);
    answer(editor, "Add this level");
    expect_file("campaign.ini", "[campaign]\r\ntitle = T\r\nlevel = levels\\b.trbl ; Bee\r\nlevel = "
                                "./a.trbl\r\nlevel = levels/c.trbl\r\n");
    answer(editor, "Export as campaign.zip");
    cr_expect(campaign_is_at(scratch("campaign.zip")));
    editor_free(editor);
}

Test(editor, a_manifest_that_cannot_be_read_is_not_rewritten) {
    scratch_write("campaign.ini", (Text){"\xFF\xFEt\0=\0T\0", 8});
    Editor *editor = editor_of("a.trbl", LEVEL);
    type(editor, 'k', true);
    cr_expect(strstr(editor->dialog.prompt.bytes, "UTF-8") && !editor->dialog.answer);
    editor_free(editor);
}

/* The example's theme and its cast, each in a folder of its own. */
static void copy_example_art(void) {
    static const char *const NAMES[] = {"vault/vault.ini", "vault/vault.png", "watchman/watchman.ini",
                                        "watchman/watchman.png"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Buffer bytes = file_contents("maps/examples/mint/%s", NAMES[i]);
        folder_make_for(scratch(NAMES[i]));
        scratch_write(NAMES[i], buffer_text(&bytes));
        buffer_free(&bytes);
    }
}

Test(editor, an_export_replaces_an_earlier_one_and_no_other_archive) {
    copy_example_art();
    scratch_write("b.trbl", text_of(LEVEL));
    scratch_write("campaign.ini", text_of("title = T\nlevel = a.trbl\nlevel = b.trbl\n"));
    Editor *editor = editor_of("a.trbl", "[level]\ntheme = vault/vault.ini\n[room a]\nsize = 3x1\n");
    for (int i = 0; i < 2; i++) {
        type(editor, 'l', true);
        type(editor, 'k', true);
        answer(editor, "Export as campaign.zip");
        cr_assert(!editor->dialog.is_open && file_exists(scratch("a.zip")));
    }

    /* A whole campaign is not given up for one level of it. */
    cr_assert(file_rename(scratch("campaign.zip"), scratch("a.zip")));
    type(editor, 'l', true);
    cr_expect(strstr(buffer_string(&editor->dialog.prompt), "in the way"));
    dialog_close(&editor->dialog);

    scratch_write("campaign.zip", text_of("PK\3\4 and all my drawings"));
    type(editor, 'k', true);
    answer(editor, "Export as campaign.zip");
    expect_file("campaign.zip", "PK\3\4 and all my drawings");
    editor_free(editor);
}

Test(editor, the_pickers_list_a_theme_in_its_folder_and_the_cast_of_the_campaign) {
    copy_example_art();
    scratch_write("campaign.ini", text_of("title = T\nlevel = a.trbl\nart = watchman/watchman.ini\n"));
    Editor *editor = editor_of("a.trbl", "[room a]\nsize = 9x9\n[npc g]\nkind = friend\nat = 5,5\n");
    Gallery gallery = {};
    gallery_show_themes(&gallery, &editor->desk);
    cr_expect(strstr(gallery.names.bytes, "vault/vault.ini\n") && !strstr(gallery.names.bytes, "watchman"));
    gallery_free(&gallery);

    desk_select(&editor->desk, (Pick){PICK_NPC, 0, 0});
    gallery_show_art(&gallery, &editor->desk);
    cr_expect(text_starts(buffer_text(&gallery.names), "guard\n") && !strstr(gallery.names.bytes, "guard-"));
    cr_expect_eq(gallery.figures.items[0].theme, editor->desk.document.art->own[0]);
    gallery_free(&gallery);
    editor_free(editor);
}

Test(editor, par_comes_from_the_run_of_the_verdict_however_long_one_waits) {
    Buffer text = file_contents("data/released/09-the-long-round.trbl");
    Editor *editor = editor_of("a.trbl", text.bytes);
    press(editor, KEY_F4);
    editor_resize(editor, (Cell){1280, 800}, 1);
    while (await_proof(editor)->stage < REVIEW_DONE)
        editor_advance(editor, 0);
    const int par = stealth_par(&await_proof(editor)->stealth);
    cr_assert_neq(par, stealth_par(&await_proof(editor)->careful));

    const Rect lab = editor->lab_area;
    const Cell button = {(lab.x + lab.width - 10) * editor->canvas.scale, (lab.y + 6) * editor->canvas.scale};
    drag(editor, button, button);
    buffer_clear(&text);
    buffer_printf(&text, "par = %d\n", par / 1000);
    cr_expect(strstr(text_in(editor), text.bytes));
    buffer_free(&text);
    editor_free(editor);
}
