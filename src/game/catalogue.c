#include "game/catalogue.h"

#include "base/file.h"
#include "game/endless.h"
#include "generate/generate.h"

static const char ENDLESS[] = "endless:", FILE_PREFIX[] = "file:";

bool level_name_is_file(Text name) {
    return text_starts(name, FILE_PREFIX);
}

int maze_number(Text name) {
    int number;
    return text_starts(name, ENDLESS) && text_to_int(text_from(name, (int)strlen(ENDLESS)), &number) &&
                   number > 0
               ? number
               : NONE;
}

void level_name_of_file(const char *path, Buffer *out) {
    char *whole = path_resolve(path);
    buffer_clear(out);
    buffer_printf(out, "%s%s", FILE_PREFIX, whole ? whole : path);
    free(whole);
}

int campaign_index(const Campaign *campaign, Text name) {
    for (int i = 0; i < campaign->levels.count; i++)
        if (text_equal(name, buffer_text(&campaign->levels.items[i].name)))
            return i;
    return NONE;
}

int campaign_reached(const Campaign *campaign, const Progress *progress) {
    int reached = 0;
    ARRAY_EACH(const Record, record, progress->records)
        reached = int_max(reached, campaign_index(campaign, buffer_text(&record->level)) + 1);
    return reached;
}

/* Mazes and adventures by turns, each a little harder than the last. */
static GenerateOptions maze_options(int number) {
    GenerateOptions options = GENERATE_DEFAULTS;
    options.seed = number;
    options.loops = 15;
    options.difficulty = int_min(DIFFICULTY_LIMIT, 1 + number / 3);
    options.rooms = number % 2 ? 1 : int_min(12, 2 + number / 2);
    options.size =
        options.rooms > 1 ? (Cell){15, 12} : (Cell){int_min(40, 9 + number), int_min(32, 7 + number)};
    return options;
}

bool catalogue_open(Stage *stage, const Art *art, const Campaign *campaign, const char *name,
                    Problems *problems) {
    const Text text = text_of(name);
    const int index = campaign_index(campaign, text), number = maze_number(text);
    Endless run;
    if (level_name_is_file(text))
        return stage_open(stage, art, name + strlen(FILE_PREFIX), problems);
    if (index == NONE && number == NONE && !endless_named(text, &run))
        return problems_error(problems, "unknown-level", WHOLE_FILE, "there is no level '%.*s'",
                              TEXT_ARGS(text));

    Buffer source = {};
    bool ok;
    if (index != NONE) {
        const char *path = campaign->levels.items[index].path.bytes;
        ok = bundle_read(campaign->art.bundle, path, &source, problems) &&
             stage_load(stage, &campaign->art, path, buffer_text(&source), problems);
    } else {
        ok =
            generate_level(number == NONE ? endless_options(run) : maze_options(number), &source, problems) &&
            stage_load(stage, art, "endless", buffer_text(&source), problems);
    }
    if (ok && index == NONE && number == NONE) {
        buffer_clear(&stage->file.level->title);
        buffer_printf(&stage->file.level->title, "Round %d", run.round);
    }
    buffer_free(&source);
    return ok;
}

bool level_name_is_endless(Text name) {
    return endless_named(name, &(Endless){}) || maze_number(name) != NONE;
}

void catalogue_list_sources(const Campaign *campaign, Buffer *out) {
    buffer_printf(out, "%s\n%s", buffer_string(&campaign->path), buffer_string(&campaign->sources));
    /* In a bundle, the levels' themes are no files of their own. */
    if (campaign->art.bundle)
        return;
    ARRAY_EACH(const CampaignLevel, level, campaign->levels) {
        Stage stage = {};
        Problems ignored = {};
        catalogue_open(&stage, &campaign->art, campaign, level->name.bytes, &ignored);
        buffer_add(out, buffer_text(&stage.themes.sources));
        stage_free(&stage);
        problems_free(&ignored);
    }
}

/* Formats are told by content, so it goes by the start of the file. */
static bool is_worth_listing(const char *path) {
    enum { HEAD_BYTES = 32768 };
    if (!file_is_ordinary(path))
        return false;
    char *bytes = NEW(char, HEAD_BYTES + 1);
    Text head = {bytes, file_peek(path, bytes, HEAD_BYTES)};
    /* A row that is cut short would spoil a grid. */
    if (head.length == HEAD_BYTES && text_find(head, '\n') != NONE)
        while (bytes[head.length - 1] != '\n')
            head.length--;
    const bool is_known = campaign_is_at(path) || level_file_is_known(head);
    free(bytes);
    return is_known;
}

void catalogue_list_folder(const char *folder, Buffer *out) {
    Buffer names = {}, path = {};
    buffer_printf(&names, "../\n");
    folder_list(folder, &names);
    for (Text rest = buffer_text(&names), name; text_take_line(&rest, &name);) {
        buffer_set(&path, text_of(folder));
        buffer_add(&path, name);
        if (text_ends(name, "/") || is_worth_listing(path.bytes))
            buffer_printf(out, "%s\n", path.bytes);
    }
    buffer_free(&names);
    buffer_free(&path);
}
