#include "game/catalogue.h"

#include "base/file.h"
#include "generate/generate.h"
#include "level/fields.h"

static const char CAMPAIGN[] = "campaign:", ENDLESS[] = "endless:", FILE_PREFIX[] = "file:";

bool level_name_is_file(Text name) {
    return text_starts(name, FILE_PREFIX);
}

int endless_number(Text name) {
    int number;
    return text_starts(name, ENDLESS) && text_to_int(text_from(name, (int)strlen(ENDLESS)), &number) &&
                   number > 0
               ? number
               : NONE;
}

void level_name_of_campaign(int index, Buffer *out) {
    buffer_set(out, text_of(CAMPAIGN));
    buffer_add(out, path_stem(CAMPAIGN_FILES[index].name));
}

void level_name_of_endless(int number, Buffer *out) {
    buffer_clear(out);
    buffer_printf(out, "%s%d", ENDLESS, number);
}

void level_name_of_file(const char *path, Buffer *out) {
    char *whole = realpath(path, NULL);
    buffer_clear(out);
    buffer_printf(out, "%s%s", FILE_PREFIX, whole ? whole : path);
    free(whole);
}

int campaign_index(Text name) {
    for (int i = 0; text_starts(name, CAMPAIGN) && CAMPAIGN_FILES[i].name; i++)
        if (text_equal(text_from(name, (int)strlen(CAMPAIGN)), path_stem(CAMPAIGN_FILES[i].name)))
            return i;
    return NONE;
}

int campaign_reached(const Progress *progress) {
    int reached = 0;
    ARRAY_EACH(const Record, record, progress->records)
        reached = int_max(reached, campaign_index(buffer_text(&record->level)) + 1);
    return reached;
}

void campaign_title(int index, Buffer *out) {
    IniLine line;
    for (IniReader ini = ini_begin(CAMPAIGN_FILES[index].contents); ini_next(&ini, &line);)
        if (line.kind == INI_ENTRY && text_is(line.key, "title")) {
            buffer_add(out, line.prose);
            return;
        }
}

Names campaign_stamps(int index) {
    Names names = {0};
    IniLine line;
    for (IniReader ini = ini_begin(CAMPAIGN_FILES[index].contents); ini_next(&ini, &line);) {
        const int section = line.kind == INI_SECTION ? section_named(line.key) : NONE;
        if (section != NONE && section < THING_KIND_COUNT && thing_kind_is((ThingKind)section, IS_COLLECTED))
            ARRAY_PUSH(names, name_of(line.value));
    }
    return names;
}

/* Mazes and adventures by turns, each a little harder than the last. */
static GenerateOptions endless_options(int number) {
    GenerateOptions options = GENERATE_DEFAULTS;
    options.seed = number;
    options.loops = 15;
    options.difficulty = int_min(DIFFICULTY_LIMIT, 1 + number / 3);
    options.rooms = number % 2 ? 1 : int_min(12, 2 + number / 2);
    options.size =
        options.rooms > 1 ? (Cell){15, 12} : (Cell){int_min(40, 9 + number), int_min(32, 7 + number)};
    return options;
}

bool catalogue_open(Stage *stage, const Art *art, const char *name, Problems *problems) {
    const Text text = text_of(name);
    const int index = campaign_index(text), number = endless_number(text);
    if (index != NONE)
        return stage_load(stage, art, CAMPAIGN_FILES[index].name, CAMPAIGN_FILES[index].contents, problems);
    if (level_name_is_file(text))
        return stage_open(stage, art, name + strlen(FILE_PREFIX), problems);
    if (number == NONE)
        return problems_error(problems, "unknown-level", WHOLE_FILE, "this version has no level '%.*s'",
                              TEXT_ARGS(text));
    Buffer source = {0};
    const bool ok = generate_level(endless_options(number), &source, problems) &&
                    stage_load(stage, art, "endless", buffer_text(&source), problems);
    buffer_free(&source);
    return ok;
}
