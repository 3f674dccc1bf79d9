#include "plan/packing.h"

#include "base/file.h"
#include "formats/archive.h"
#include "formats/open.h"
#include "solve/review.h"

static void prove_level(const Campaign *campaign, const CampaignLevel *level, Buffer *sources,
                        Problems *problems) {
    Buffer text = {};
    LevelFile file = {};
    Problems own = {};
    if (bundle_read(campaign->art.bundle, level->path.bytes, &text, &own) &&
        level_file_load(&file, level->path.bytes, buffer_text(&text), &own)) {
        Themes themes = themes_load(&campaign->art, file.level, level->path.bytes, &own);
        Review review = review_begin(file.world);
        buffer_add(sources, buffer_text(&themes.sources));
        review_advance(&review, REVIEW_DANGER, WHOLE_SLICE);
        problems_move(&own, &review.problems);
        review_free(&review);
        themes_free(&themes);
    }
    problems_adopt(problems, &own, level->path.bytes, WHOLE_FILE);
    ARRAY_EACH(const Problem, problem, own.list)
        if (problem->severity == SEVERITY_WARNING)
            problems_warn(problems, problem->code, WHOLE_FILE, "in %s, line %d: %s", level->path.bytes,
                          problem->position.line, problem->message);
    problems_free(&own);
    level_file_close(&file);
    buffer_free(&text);
}

/* By its very name: on the disk, two that differ only by case may be two files. */
static bool is_gathered(const Bundle *bundle, Text name) {
    ARRAY_EACH(const BundledFile, file, *bundle)
        if (text_equal(buffer_text(&file->name), name))
            return true;
    return false;
}

/* Each path begins with the manifest's folder. */
static void gather(const Campaign *campaign, Text paths, Bundle *bundle, Problems *problems) {
    const int folder = path_folder(campaign->manifest.bytes).length;
    Buffer path = {}, name = {}, contents = {};
    int64_t size = 0;
    for (Text line; text_take_line(&paths, &line) && size <= ARCHIVE_SIZE_LIMIT;) {
        buffer_set(&path, line);
        buffer_clear(&contents);
        buffer_clear(&name);
        path_tidy(text_from(line, int_min(folder, line.length)), &name);
        if (!name.length || is_gathered(bundle, buffer_text(&name)) ||
            !bundle_read(campaign->art.bundle, path.bytes, &contents, problems))
            continue;
        if (text_starts(buffer_text(&name), "../"))
            problems_error(
                problems, "file", WHOLE_FILE,
                "%s goes by way of the folder above, which an archive lacks; name it without the ..",
                name.bytes);
        bundle_add(bundle, buffer_text(&name), buffer_text(&contents));
        size += contents.length;
    }
    if (size > ARCHIVE_SIZE_LIMIT || bundle->count > ARCHIVE_FILE_LIMIT)
        problems_error(problems, "too-large", WHOLE_FILE,
                       "an archive holds at most %d files, and %d MiB when unpacked", ARCHIVE_FILE_LIMIT,
                       ARCHIVE_SIZE_LIMIT >> 20);
    buffer_free(&path);
    buffer_free(&name);
    buffer_free(&contents);
}

bool campaign_pack(const Campaign *campaign, Buffer *out, Buffer *sources, Problems *problems) {
    Bundle bundle = {};
    Problems own = {};
    buffer_add(sources, buffer_text(&campaign->sources));
    ARRAY_EACH(const CampaignLevel, level, campaign->levels)
        prove_level(campaign, level, sources, &own);
    if (!own.errors)
        gather(campaign, buffer_text(sources), &bundle, &own);
    if (!own.errors)
        archive_write(&bundle, out);
    bundle_free(&bundle);
    return problems_move(problems, &own);
}
