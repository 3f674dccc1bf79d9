#include "generate/generate.h"

#include "formats/open.h"
#include "generate/adventure.h"
#include "solve/prove.h"
#include "solve/sneak.h"

enum { ATTEMPT_LIMIT = 20 };
static const char HEADING[] = "; trbl-plan generate";

static void make_maze(GenerateOptions options, Random *random, Level *level) {
    const int drawn = random_below(random, STYLE_COUNT);
    buffer_printf(&level->title, "Maze %d", options.seed);
    buffer_printf(&level->goal, "Find the way out");
    buffer_printf(&level->theme.text, "%s", SETTINGS[random_below(random, SETTING_COUNT)].theme);
    level_add_maze(level, maze_generate(options.size.x, options.size.y,
                                        (MazeStyle)(options.style == NONE ? drawn : options.style),
                                        options.loops, random));
    level->start = place_at(0, (Cell){0, 0}, NO_SIDE);
    ARRAY_PUSH(level->exits, place_at(0, (Cell){options.size.x - 1, options.size.y - 1}, NO_SIDE));
}

static void make_adventure(GenerateOptions options, Random *random, Level *level, Problems *problems) {
    Adventure adventure = {options, {random_next(random)}, level, .plots = TABLE_OF(Cell)};
    buffer_printf(&level->title, "Round %d", options.seed);
    adventure_build_rooms(&adventure);
    adventure.world = world_compile(level, problems);
    if (!problems->errors) {
        adventure_add_locks(&adventure);
        adventure_furnish(&adventure);
        if (options.is_sneaky)
            adventure_set_watch(&adventure);
        adventure_dress(&adventure);
    }
    world_free(adventure.world);
    table_free(&adventure.plots);
    free(adventure.sites.items);
    free(adventure.distances);
    free(adventure.used);
}

static void write_heading(GenerateOptions options, Buffer *out) {
    buffer_printf(out, "%s --seed %d --size %dx%d --loops %d", HEADING, options.seed, options.size.x,
                  options.size.y, options.loops);
    if (options.style != NONE)
        buffer_printf(out, " --style %s", STYLE_NAMES[options.style]);
    if (options.rooms > 1)
        buffer_printf(out, " --rooms %d --difficulty %d", options.rooms, options.difficulty);
    if (options.is_sneaky)
        buffer_printf(out, " --sneaky");
    buffer_byte(out, '\n');
}

static bool read_heading(Text line, GenerateOptions *options) {
    if (!text_starts(line, HEADING))
        return false;
    options->is_sneaky = text_ends(line, "--sneaky");
    line = text_from(line, (int)strlen(HEADING));
    for (Text name, value; text_take_word(&line, " ", &name) && text_take_word(&line, " ", &value);) {
        if (text_is(name, "--seed"))
            text_take_int(&value, &options->seed);
        else if (text_is(name, "--size"))
            text_take_pair(&value, 'x', &options->size.x, &options->size.y);
        else if (text_is(name, "--loops"))
            text_take_int(&value, &options->loops);
        else if (text_is(name, "--style"))
            options->style = text_choice(value, STYLE_NAMES, STYLE_COUNT);
        else if (text_is(name, "--rooms"))
            text_take_int(&value, &options->rooms);
        else if (text_is(name, "--difficulty"))
            text_take_int(&value, &options->difficulty);
    }
    return options->size.x > 0 && options->size.y > 0 && options->size.x + options->size.y > 2 &&
           options->rooms > 0 && options->difficulty > 0 && options->difficulty <= DIFFICULTY_LIMIT;
}

/* With a second to spare. One too large to judge is let through. */
static void verify_watch(const World *world, const Route *solution, Problems *problems) {
    enum { BUDGET = 20000000 };
    Sneak *sneak = sneak_begin(world, solution, (SneakOptions){.margin = TICKS_A_SECOND, .budget = BUDGET});
    sneak_advance(sneak, WHOLE_SLICE);
    const Sneaking found = sneak_finish(sneak);
    if (found.end == SNEAK_STUCK)
        problems_warn(problems, "guarded", WHOLE_FILE, "no fair run gets past the guards");
    free(found.moves.items);
}

/* It is the text that is proven, as any reader will see it. */
static void verify(Text text, bool is_sneaky, Problems *problems) {
    LevelFile file;
    if (level_file_load(&file, "generated", text, problems)) {
        Proof proof = prove(file.world, (ProofOptions){.question = ASK_VERDICT}, problems);
        if (is_sneaky && !problems->list.count)
            verify_watch(file.world, &proof.solution, problems);
        proof_free(&proof);
    }
    level_file_close(&file);
}

bool generate_level(GenerateOptions options, Buffer *out, Problems *problems) {
    if (!plan_size_fits(options.size.x, options.size.y, WHOLE_FILE, problems))
        return false;
    if (options.rooms > ROOM_LIMIT ||
        (int64_t)options.rooms * options.size.x * options.size.y > PLAN_CELL_LIMIT)
        return problems_error(problems, "too-large", WHOLE_FILE,
                              "a level has at most %d rooms, and %dx%d cells", ROOM_LIMIT, PLAN_SIDE_LIMIT,
                              PLAN_SIDE_LIMIT);
    Random random = {(uint64_t)options.seed};
    const int start = out->length;
    for (int attempt = 1;; attempt++) {
        Problems found = {};
        Level *level = NEW(Level, 1);
        if (options.rooms > 1)
            make_adventure(options, &random, level, &found);
        else
            make_maze(options, &random, level);
        write_heading(options, out);
        level_write(level, out);
        level_free(level);
        if (!found.errors)
            verify(text_from(buffer_text(out), start), options.is_sneaky, &found);
        const Problem *too_large = problems_find(&found, "too-large");
        const bool clean = !found.list.count, hopeless = !clean && (too_large || attempt == ATTEMPT_LIMIT);
        if (hopeless)
            problems_error(problems, too_large ? "too-large" : "no-level", WHOLE_FILE,
                           "these settings give no sound level: %s",
                           (too_large ? too_large : found.list.items)->message);
        problems_free(&found);
        if (!clean)
            buffer_splice(out, start, out->length, text_of(""));
        if (clean || hopeless)
            return clean;
    }
}

bool generate_made(Text text) {
    GenerateOptions options = GENERATE_DEFAULTS;
    Text rest = text, first;
    Buffer again = {};
    Problems ignored = {};
    const bool is_same = text_take_line(&rest, &first) && read_heading(first, &options) &&
                         generate_level(options, &again, &ignored) && text_equal(text, buffer_text(&again));
    problems_free(&ignored);
    buffer_free(&again);
    return is_same;
}
