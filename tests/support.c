#include "support.h"

#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>

#include "base/file.h"
#include "formats/export.h"

Trial trial_of(const char *format, ...) {
    Trial trial = {};
    Buffer text = {};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    const bool ok = level_file_load(&trial.file, "test.trbl", buffer_text(&text), &trial.problems);
    cr_assert(ok, "%s\n%s", problems_first_error(&trial.problems), text.bytes);
    trial.world = trial.file.world;
    trial.state = state_create(trial.world);
    trial.ticker = ticker_create(trial.world);
    buffer_free(&text);
    return trial;
}

void trial_play(Trial *trial, const char *text) {
    Script script;
    cr_assert(script_read(text_of(text), 1, &script, &trial->problems), "%s",
              problems_first_error(&trial->problems));
    for (Playhead head = {}; script_play(&script, &head, trial->state, &trial->ticker, &trial->problems);)
        continue;
    script_free(&script);
}

void trial_free(Trial *trial) {
    state_free(trial->state);
    ticker_free(&trial->ticker);
    level_file_close(&trial->file);
    problems_free(&trial->problems);
}

double trial_x(const Trial *trial) {
    return fixed_to_double(trial->state->player.body.position.x);
}

double trial_y(const Trial *trial) {
    return fixed_to_double(trial->state->player.body.position.y);
}

bool trial_is_at(const Trial *trial, int x, int y) {
    return cell_equal(state_cell(trial->state), (Cell){x, y});
}

void expect_problem(const char *text, const char *code, int line, const char *words) {
    Stage stage;
    Problems problems = {};
    if (stage_load(&stage, shared_art(), scratch("test.trbl"), text_of(text), &problems)) {
        Proof proof = prove(stage.file.world, (ProofOptions){}, &problems);
        proof_free(&proof);
    }
    const Problem *problem = problems_find(&problems, code);
    cr_assert(problem, "no %s, but '%s' in:\n%.300s", code,
              problems.list.count ? problems.list.items[0].message : "", text);
    cr_expect(line == NONE || problem->position.line == line, "%s is on line %d, not %d", code,
              problem->position.line, line);
    cr_expect(strstr(problem->message, words), "'%s' lacks '%s'", problem->message, words);
    stage_free(&stage);

    problems_free(&problems);
}

void expect_rows(Text text, const char *rows) {
    LevelFile file;
    Problems problems = {};
    Buffer out = {};
    const bool ok = level_file_load(&file, "test", text, &problems);
    cr_assert(ok, "%s in:\n%.*s", problems_first_error(&problems), TEXT_ARGS(text));
    level_export(&file, exporter_named(text_of("plan")), &out, &problems);
    cr_expect_str_eq(out.bytes, rows, "%.*s\ngives\n%s", TEXT_ARGS(text), out.bytes);
    buffer_free(&out);
    level_file_close(&file);
    problems_free(&problems);
}

enum { WIDTH = 6, HEIGHT = 5, KEYS = 3, LEVERS = 2 };

static Place free_place(Random *random, bool *used) {
    int index;
    do
        index = random_below(random, WIDTH * HEIGHT);
    while (used[index]);
    used[index] = true;
    return place_at(0, (Cell){index % WIDTH, index / WIDTH}, NO_SIDE);
}

static void add_random_door(Random *random, Level *level, Cell cell, Side side) {
    Name name;
    snprintf(name.text, sizeof name.text, "d%d", level->doors.count);
    Door *door = level_add_door(level, name.text);
    door->at = random_chance(random, 50) ? place_at(0, cell, side)
                                         : place_at(0, cell_step(cell, side), side_opposite(side));
    door->oneway = random_chance(random, 40);
    door->secret = random_chance(random, 15);
    for (int thing = 0; thing < KEYS + LEVERS; thing++)
        if (random_chance(random, 14))
            ARRAY_PUSH(door->needs, (Need){thing, thing < KEYS || random_chance(random, 50)});
}

void random_level(Random *random, Buffer *out) {
    static const char *const NAMES[] = {"a", "b", "c", "x", "y", "s"};
    Level *level = NEW(Level, 1);
    bool used[WIDTH * HEIGHT] = {false};
    Room *room = level_add_maze(level, maze_generate(WIDTH, HEIGHT, STYLE_BRANCHING, 50, random));
    level->start = free_place(random, used);
    for (int exits = 1 + random_chance(random, 20); exits > 0; exits--)
        ARRAY_PUSH(level->exits, free_place(random, used));
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        level_add_thing(level,
                        i < KEYS            ? THING_KEY
                        : i < KEYS + LEVERS ? THING_LEVER
                                            : THING_SEAL,
                        NAMES[i])
            ->at = free_place(random, used);
    for (int i = random_below(random, 4); i > 0; i--)
        ARRAY_PUSH(room->patches, (Patch){i == 2 ? TERRAIN_GATE : TERRAIN_CHASM,
                                          rect_around(free_place(random, used).cell, 0), WHOLE_FILE});
    RECT_EACH(cell, plan_bounds(&room->plan))
        for (Side side = EAST; side <= SOUTH; side++)
            if (plan_is_floor(&room->plan, cell_step(cell, side)) && random_chance(random, 22))
                add_random_door(random, level, cell, side);
    level_write(level, out);
    level_free(level);
}

static char folder[] = "/tmp/trbl-test-XXXXXX";
static bool has_folder;

const char *scratch(const char *name) {
    static char paths[8][512];
    static int next;
    if (!has_folder)
        cr_assert(mkdtemp(folder));
    has_folder = true;
    char *path = paths[next++ % COUNT_OF(paths)];
    snprintf(path, sizeof paths[0], "%s/%s", folder, name);
    return path;
}

const char *scratch_write(const char *name, Text contents) {
    Problems problems = {};
    const char *path = scratch(name);
    cr_assert(file_write(path, contents, &problems));
    return path;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *) {
    return remove(path);
}

void scratch_remove(void) {
    if (has_folder)
        nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

Buffer file_contents(const char *format, ...) {
    Buffer path = {}, text = {};
    Problems problems = {};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&path, format, arguments);
    va_end(arguments);
    cr_assert(file_read(path.bytes, &text, &problems), "%s", path.bytes);
    buffer_free(&path);
    return text;
}

void expect_pinned(uint64_t found, uint64_t pinned) {
    cr_expect_eq(found, pinned, "0x%" PRIX64 "U is not the pinned 0x%" PRIX64 "U", found, pinned);
}

const Art *shared_art(void) {
    static Art art;
    if (!art.font)
        art = art_load();
    return &art;
}

void lofty_level(Random *random, Buffer *text) {
    static const char *const THEMES[] = {"counter", "roof", "canal", "roof", "stacks"};
    static const char *const LINKS[] = {"east = r1\nsouth = r2", "south = r3", "east = r3", ""};
    static const char *const GROUNDS[] = {"water", "water", "chasm", "gate"}, *const EDGES[] = {
                                                                                  "bars", "rail", "glass"};
    buffer_printf(text, "[level]\nformat = 2\nstart = r0 0,0\nexit = r0 1,0\n[seal s]\nat = r0 0,1\n");
    for (int room = 0; room < COUNT_OF(LINKS); room++) {
        buffer_printf(text, "[room r%d]\nsize = 5x4\n%s\ntheme = %s\n", room, LINKS[room],
                      THEMES[random_below(random, COUNT_OF(THEMES))]);
        buffer_printf(text, "height = %d\n", 1 + random_below(random, STOREY_LIMIT));
        buffer_printf(text, "dark = %s\n", random_chance(random, 25) ? "yes" : "no");
        buffer_printf(text, "[terrain r%d]\n%s = 2,2-3,2\n", room,
                      GROUNDS[random_below(random, COUNT_OF(GROUNDS))]);
        buffer_printf(text, "[lamp l%d]\nat = r%d 1,2\n[npc n%d]\nat = r%d 4,3\nkind = %s\n[edges r%d]\n",
                      room, room, room, room, (const char *[]){"guard", "listener", "lantern", "guard"}[room],
                      room);
        SIDE_EACH(side) {
            static const char *const RIMS[] = {"2,0 north", "4,2-4,3 east", "2,3 south", "0,2-0,3 west"};
            if (random_chance(random, 70))
                buffer_printf(text, "%s = %s\n", EDGES[random_below(random, COUNT_OF(EDGES))], RIMS[side]);
        }
        buffer_printf(text, "%s = 2,1 west\n", EDGES[random_below(random, COUNT_OF(EDGES))]);
    }
}
