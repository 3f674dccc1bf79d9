#include "game/campaign.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>

#include "base/file.h"
#include "base/random.h"
#include "formats/archive.h"
#include "game/manifest.h"

/* Of the game's own tunes. */
static const int USUAL_CHANNELS[TENSION_CHASE] = {4, 2};

bool campaign_is_at(const char *path) {
    char head[4];
    return text_is(path_name(path), MANIFEST_NAME) || folder_exists(path) ||
           archive_is((Text){head, file_peek(path, head, sizeof head)});
}

static Campaign *begin(const Art *shared) {
    Campaign *campaign = NEW(Campaign, 1);
    campaign->art = *shared;
    return campaign;
}

/* Its file's name, without the number that a new edition may change. */
static Text short_name(const CampaignLevel *level) {
    const Text stem = path_stem(level->path.bytes);
    int start = 0;
    while (start < stem.length && !isalpha((unsigned char)stem.bytes[start]) && !(stem.bytes[start] & 0x80))
        start++;
    return start < stem.length ? text_from(stem, start) : stem;
}

/* A name goes by the id or the title, and so survives a new edition or a renamed archive. */
static void name_levels(Campaign *campaign) {
    const Text identity = buffer_text(campaign->id.length ? &campaign->id : &campaign->title);
    ARRAY_EACH(CampaignLevel, level, campaign->levels) {
        const Text name = short_name(level);
        int namesakes = 0;
        for (const CampaignLevel *other = campaign->levels.items; other < level; other++)
            namesakes += text_equal(short_name(other), name);
        buffer_printf(&level->name, "campaign-%016" PRIx64 ":", hash_bytes(identity.bytes, identity.length));
        buffer_add_printable(&level->name, text_trim(name));
        if (namesakes)
            buffer_printf(&level->name, "/%d", namesakes + 1);
    }
}

/* The manifest nearest the top, since a folder is often zipped whole. */
static void read_bundle(Campaign *campaign, Problems *problems) {
    const BundledFile *top = nullptr;
    ARRAY_EACH(const BundledFile, file, campaign->bundle)
        if (text_is(path_name(buffer_string(&file->name)), MANIFEST_NAME) &&
            (!top || file->name.length < top->name.length))
            top = file;
    if (!top) {
        problems_error(problems, "no-campaign", WHOLE_FILE,
                       "this archive has no " MANIFEST_NAME ", so it is no campaign");
        return;
    }
    campaign->art.bundle = &campaign->bundle;
    buffer_add(&campaign->manifest, buffer_text(&top->name));
    manifest_read(campaign, problems);
}

Campaign *campaign_unpack(const Art *shared, Text bytes, Problems *problems) {
    Campaign *campaign = begin(shared);
    if (archive_read(bytes, &campaign->bundle, problems))
        read_bundle(campaign, problems);
    name_levels(campaign);
    return campaign;
}

static Campaign *open_folder(const Art *shared, const char *path, Problems *problems) {
    Campaign *campaign = begin(shared);
    buffer_add(&campaign->manifest, text_of(path));
    if (folder_exists(path))
        buffer_printf(&campaign->manifest, "%s" MANIFEST_NAME, text_ends(text_of(path), "/") ? "" : "/");
    if (file_exists(campaign->manifest.bytes))
        manifest_read(campaign, problems);
    else
        problems_error(problems, "no-campaign", WHOLE_FILE,
                       "this folder has no " MANIFEST_NAME ", so it is no campaign; name a file in it");
    name_levels(campaign);
    return campaign;
}

static bool read_archive(const char *path, Buffer *out, Problems *problems) {
    return file_read(path, out, problems) &&
           (archive_is(buffer_text(out)) ||
            problems_error(problems, "no-campaign", WHOLE_FILE,
                           "this is not a campaign; name a folder with a " MANIFEST_NAME
                           ", or a ZIP of one"));
}

Campaign *campaign_open(const Art *shared, const char *path, Problems *problems) {
    Buffer bytes = {};
    Campaign *campaign;
    if (folder_exists(path) || text_is(path_name(path), MANIFEST_NAME))
        campaign = open_folder(shared, path, problems);
    else if (read_archive(path, &bytes, problems))
        campaign = campaign_unpack(shared, buffer_text(&bytes), problems);
    else
        campaign = begin(shared);
    buffer_add(&campaign->path, text_of(path));
    buffer_free(&bytes);
    return campaign;
}

Campaign *campaign_built_in(const Art *shared) {
    Campaign *campaign = begin(shared);
    Problems none = {};
    for (const Embedded *file = CAMPAIGN_FILES; file->name; file++)
        bundle_add(&campaign->bundle, text_of(file->name), file->contents);
    read_bundle(campaign, &none);
    assert(!none.list.count);
    ARRAY_EACH(CampaignLevel, level, campaign->levels)
        buffer_printf(&level->name, "campaign:%.*s", TEXT_ARGS(path_stem(level->path.bytes)));
    return campaign;
}

void campaign_free(Campaign *campaign) {
    if (!campaign)
        return;
    ARRAY_EACH(CampaignLevel, level, campaign->levels) {
        buffer_free(&level->path);
        buffer_free(&level->name);
        buffer_free(&level->title);
        free(level->stamps.items);
    }
    ARRAY_EACH(CampaignTune, tune, campaign->tunes)
        buffer_free(&tune->module);
    for (int i = 0; i < EVENT_KIND_COUNT; i++)
        buffer_free(&campaign->sounds[i]);
    for (int i = 0; i < campaign->art.own_count; i++)
        theme_free(campaign->art.own[i]);
    Buffer *buffers[] = {&campaign->path, &campaign->manifest, &campaign->title,
                         &campaign->id,   &campaign->ending,   &campaign->sources};
    for (int i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    bundle_free(&campaign->bundle);
    free(campaign->levels.items);
    free(campaign->tunes.items);
    free(campaign);
}

/* With no module if there is none of just that name. */
static Tune find_tune(const Campaign *campaign, Text name) {
    ARRAY_EACH(const CampaignTune, tune, campaign->tunes)
        if (text_is(name, tune->name.text))
            return (Tune){buffer_text(&tune->module), {campaign->channels[0], campaign->channels[1]}};
    for (const Embedded *file = MUSIC_FILES; file->name; file++)
        if (text_equal(name, path_stem(file->name)))
            return (Tune){file->contents, {USUAL_CHANNELS[0], USUAL_CHANNELS[1]}};
    return (Tune){};
}

Tune campaign_tune(const Campaign *campaign, const char *name) {
    const int dash = text_find(text_of(name), '-');
    const Text names[] = {text_of(name), text_slice(text_of(name), 0, int_max(dash, 0)),
                          text_of(USUAL_THEME)};
    Tune tune = {};
    for (int i = 0; i < COUNT_OF(names) && !tune.module.length; i++)
        tune = find_tune(campaign, names[i]);
    return tune;
}

Tune campaign_tune_of(const Campaign *campaign, const Theme *theme) {
    Tune tune = find_tune(campaign, text_of(theme->name.text));
    if (!tune.module.length)
        tune = find_tune(campaign, text_of(theme->family.text));
    return tune.module.length ? tune : campaign_tune(campaign, theme->name.text);
}
