#include "game/manifest.h"

#include "base/file.h"
#include "level/fields.h"
#include "platform/platform.h"
#include "tiles/recipe.h"

enum { TUNE_LIMIT = 64, ALL_CHANNELS = 64 };

typedef struct {
    Campaign *campaign;
    Problems *problems;
    IniLine banners[BANNER_COUNT]; /* they are looked up once all the art is there */
} Reader;

static void report_file(Reader *reader, const IniLine *line, Problems *inner) {
    Buffer name = {};
    buffer_add_printable(&name, line->value);
    problems_adopt(reader->problems, inner, buffer_string(&name), line->value_position);
    problems_free(inner);
    buffer_free(&name);
}

/* Finds the file that a line names, and reads it unless `contents` is nullptr. */
static bool fetch(Reader *reader, const IniLine *line, Buffer *path, Buffer *contents, Problems *inner) {
    Campaign *campaign = reader->campaign;
    Buffer name = {};
    buffer_add(&name, line->value);
    for (char *slash = name.bytes; slash && (slash = strchr(slash, '\\'));)
        *slash = '/';
    const bool is_found =
        bundle_beside(campaign->art.bundle, campaign->manifest.bytes, buffer_text(&name), path, inner);
    buffer_printf(&campaign->sources, "%s\n", buffer_string(path));
    buffer_free(&name);
    return is_found && (!contents || bundle_read(campaign->art.bundle, path->bytes, contents, inner));
}

/* Without compiling it. */
static void skim_level(Text text, CampaignLevel *level) {
    IniLine line;
    int section = SECTION_LEVEL;
    for (IniReader ini = ini_begin(text);
         text_find_binary(text_slice(text, 0, int_min(text.length, 16))) == NONE && ini_next(&ini, &line);) {
        if (line.kind == INI_SECTION)
            section = section_named(line.key);
        if (line.kind == INI_SECTION && section != NONE && section < THING_KIND_COUNT &&
            thing_kind_is((ThingKind)section, IS_COLLECTED))
            ARRAY_PUSH(level->stamps, name_of(line.value));
        if (line.kind == INI_ENTRY && section == SECTION_LEVEL && text_is(line.key, "title") &&
            !level->title.length)
            buffer_add_printable(&level->title, line.prose);
    }
    if (!level->title.length)
        buffer_add_printable(&level->title, path_stem(level->path.bytes));
}

static void read_level(Reader *reader, const IniLine *line, int) {
    Campaign *campaign = reader->campaign;
    CampaignLevel level = {};
    Buffer text = {};
    Problems inner = {};
    if (campaign->levels.count == CAMPAIGN_LEVEL_LIMIT) {
        problems_error(reader->problems, "too-large", line->position, "a campaign has at most %d levels",
                       CAMPAIGN_LEVEL_LIMIT);
    } else if (fetch(reader, line, &level.path, &text, &inner)) {
        skim_level(buffer_text(&text), &level);
        ARRAY_PUSH(campaign->levels, level);
        level.path = (Buffer){};
    }
    report_file(reader, line, &inner);
    buffer_free(&level.path);
    buffer_free(&text);
}

static void read_art(Reader *reader, const IniLine *line, int) {
    Art *art = &reader->campaign->art;
    Buffer path = {};
    Problems inner = {};
    Pack pack = {};
    if (art->own_count == OWN_PACK_LIMIT)
        problems_error(reader->problems, "too-large", line->position,
                       "a campaign has at most %d files of art", OWN_PACK_LIMIT);
    else if (fetch(reader, line, &path, nullptr, &inner) &&
             pack_open(art->bundle, path.bytes, &pack, &reader->campaign->sources, &inner))
        art->own[art->own_count++] = theme_compose(&pack, 0);
    report_file(reader, line, &inner);
    pack_free(&pack);
    buffer_free(&path);
}

static void read_sound(Reader *reader, const IniLine *line, int kind) {
    Buffer path = {}, bytes = {}, *samples = &reader->campaign->sounds[kind];
    Problems inner = {};
    buffer_clear(samples);
    if (fetch(reader, line, &path, &bytes, &inner))
        wav_read(buffer_text(&bytes), samples, &inner);
    report_file(reader, line, &inner);
    buffer_free(&path);
    buffer_free(&bytes);
}

static void read_tune(Reader *reader, const IniLine *line) {
    CampaignTune tune = {.name = name_of(line->key)};
    Buffer path = {};
    Problems inner = {};
    if (reader->campaign->tunes.count == TUNE_LIMIT) {
        problems_error(reader->problems, "too-large", line->position, "a campaign has at most %d tunes",
                       TUNE_LIMIT);
        return;
    }
    if (fetch(reader, line, &path, &tune.module, &inner))
        tune_check(buffer_text(&tune.module), &inner);
    ARRAY_PUSH(reader->campaign->tunes, tune);
    report_file(reader, line, &inner);
    buffer_free(&path);
}

static void read_format(Reader *reader, const IniLine *line, int) {
    ini_format(line, "campaign", CAMPAIGN_FORMAT, reader->problems);
}

static void read_prose(Reader *reader, const IniLine *line, int offset) {
    Buffer *prose = (Buffer *)((char *)reader->campaign + offset);
    if (prose->length + line->prose.length > PROSE_LIMIT) {
        problems_error(reader->problems, "too-large", line->position, "a piece of prose has at most %d bytes",
                       PROSE_LIMIT);
        return;
    }
    if (prose->length)
        buffer_byte(prose, ' ');
    buffer_add_printable(prose, line->prose);
}

static void read_id(Reader *reader, const IniLine *line, int) {
    if (name_is_valid(line->value))
        buffer_set(&reader->campaign->id, text_of(name_folded(line->value).text));
    else
        ini_bad_value(line, "up to 40 letters, digits, _ and -", reader->problems);
}

static void read_banner(Reader *reader, const IniLine *line, int banner) {
    reader->banners[banner] = *line;
}

static void read_channels(Reader *reader, const IniLine *line, int tension) {
    ini_int(line, 0, ALL_CHANNELS, &reader->campaign->channels[tension], reader->problems);
}

static const char *const SECTIONS[] = {"campaign", "sounds", "music"};
enum { IN_CAMPAIGN, IN_SOUNDS, IN_MUSIC };

static const struct {
    int section;
    const char *key;
    void (*read)(Reader *reader, const IniLine *line, int argument);
    int argument;
} KEYS[] = {
    {IN_CAMPAIGN, "format", read_format, 0},
    {IN_CAMPAIGN, "title", read_prose, offsetof(Campaign, title)},
    {IN_CAMPAIGN, "id", read_id, 0},
    {IN_CAMPAIGN, "level", read_level, 0},
    {IN_CAMPAIGN, "ending", read_prose, offsetof(Campaign, ending)},
    {IN_CAMPAIGN, "art", read_art, 0},
    {IN_CAMPAIGN, "title-picture", read_banner, BANNER_TITLE},
    {IN_CAMPAIGN, "won-picture", read_banner, BANNER_WON},
    {IN_CAMPAIGN, "caught-picture", read_banner, BANNER_CAUGHT},
    {IN_CAMPAIGN, "ending-picture", read_banner, BANNER_ENDING},
    {IN_MUSIC, "calm-channels", read_channels, TENSION_CALM},
    {IN_MUSIC, "suspicion-channels", read_channels, TENSION_SUSPICION},
};

static void read_entry(Reader *reader, int section, const IniLine *line) {
    Suggestion suggestion = {.wanted = line->key};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (KEYS[i].section == section && text_is(line->key, KEYS[i].key)) {
            KEYS[i].read(reader, line, KEYS[i].argument);
            return;
        }
        if (KEYS[i].section == section)
            suggestion_consider(&suggestion, KEYS[i].key);
    }
    const int sound = section == IN_SOUNDS ? text_choice(line->key, EVENT_NAMES, EVENT_KIND_COUNT) : NONE;
    for (int i = 0; section == IN_SOUNDS && i < EVENT_KIND_COUNT; i++)
        suggestion_consider(&suggestion, EVENT_NAMES[i]);
    if (sound != NONE)
        read_sound(reader, line, sound);
    else if (section == IN_MUSIC)
        read_tune(reader, line);
    else
        problems_error(reader->problems, "misspelt", line->position, "'%.*s' is not a key here; %s",
                       TEXT_ARGS(line->key), suggestion_advice(&suggestion, "remove it"));
}

static void find_banners(Reader *reader) {
    static const char *const USUAL[BANNER_COUNT] = {[BANNER_WON] = "won", [BANNER_CAUGHT] = "stamp"};
    Campaign *campaign = reader->campaign;
    for (int i = 0; i < BANNER_COUNT; i++) {
        const IniLine *line = &reader->banners[i];
        if (line->value.length)
            campaign->banners[i] = art_find(&campaign->art, campaign->art.hud, name_of(line->value).text);
        else if (USUAL[i])
            campaign->banners[i] = (Figure){campaign->art.hud, art_sprite(campaign->art.hud, "%s", USUAL[i])};
        if (line->value.length && !campaign->banners[i].picture && !reader->problems->errors)
            problems_error(reader->problems, "unknown-art", line->value_position,
                           "no file of `art` has a [sprite %.*s]; add it, or correct the name",
                           TEXT_ARGS(line->value));
    }
}

static void read_lines(Reader *reader, Text text) {
    int section = IN_CAMPAIGN;
    bool has_begun = false;
    IniLine line;
    for (IniReader ini = ini_begin(text); ini_next(&ini, &line) &&
                                          !problems_find(reader->problems, "newer-format") &&
                                          !problems_find(reader->problems, "too-large");) {
        if (line.kind == INI_SECTION)
            section = text_choice(line.key, SECTIONS, COUNT_OF(SECTIONS));
        if (line.kind == INI_SECTION && section == NONE)
            problems_error(reader->problems, "misspelt", line.position,
                           "a campaign has the sections [campaign], [sounds] and [music], and no [%.*s]",
                           TEXT_ARGS(line.key));
        /* Words above everything else are a heading. */
        if (line.kind == INI_OTHER && has_begun)
            ini_bad_line(&line, reader->problems);
        if (line.kind == INI_ENTRY && section != NONE && line.value.length)
            read_entry(reader, section, &line);
        has_begun |= line.kind == INI_SECTION || line.kind == INI_ENTRY;
    }
    find_banners(reader);
}

void manifest_read(Campaign *campaign, Problems *problems) {
    Buffer text = {};
    Problems own = {};
    campaign->channels[TENSION_CALM] = ALL_CHANNELS;
    buffer_printf(&campaign->sources, "%s\n", campaign->manifest.bytes);
    if (bundle_read(campaign->art.bundle, campaign->manifest.bytes, &text, &own) &&
        ini_is_readable(buffer_text(&text), MANIFEST_LINE_LIMIT, &own))
        read_lines(&(Reader){.campaign = campaign, .problems = &own}, buffer_text(&text));
    if (!own.errors && !campaign->levels.count)
        problems_error(&own, "no-levels", WHOLE_FILE,
                       "a campaign needs a level; add 'level = NAME.trbl' under [campaign]");
    if (!own.errors && !campaign->title.length)
        problems_error(&own, "no-title", WHOLE_FILE,
                       "a campaign needs a title, which its players' progress goes by; add 'title = ...' "
                       "under [campaign]");
    problems_move(problems, &own);
    buffer_free(&text);
}
