/* The commands that write a level or a campaign: convert, generate and pack. */
#include "base/file.h"
#include "formats/export.h"
#include "generate/generate.h"
#include "plan/commands.h"
#include "plan/packing.h"

static const Exporter *chosen_exporter(const Arguments *arguments) {
    const char *name = option(arguments, "--to"), *output = option(arguments, "-o");
    const Exporter *exporter = name     ? exporter_named(text_of(name))
                               : output ? exporter_for_path(output)
                                        : nullptr;
    return exporter || name ? exporter : &EXPORTERS[0];
}

static Status convert(const Arguments *arguments, const LevelFile *file) {
    Buffer out = {};
    Problems problems = {};
    level_export(file, chosen_exporter(arguments), &out, &problems);
    if (chosen_exporter(arguments)->is_link && themes_are_own(file->level))
        problems_error(&problems, "own-art", WHOLE_FILE,
                       "a link cannot hold this level's own theme; put it in a campaign, and pack that");
    Status status = report(arguments->files[0], &problems);
    if (status == STATUS_OK)
        status = write_level_output(arguments, file, buffer_text(&out),
                                    chosen_exporter(arguments)->write || chosen_exporter(arguments)->is_link
                                        ? OUTPUT_OTHER
                                        : OUTPUT_LEVEL);
    buffer_free(&out);
    return status;
}

Status run_convert(const Arguments *arguments) {
    return chosen_exporter(arguments)
               ? with_level(arguments, convert)
               : usage_error(arguments, "--to should be trbl, plan, matrix, csv, ascii, png or link");
}

static bool read_options(const Arguments *arguments, GenerateOptions *options) {
    const char *style = option(arguments, "--style");
    if (!option_int(arguments, "--seed", 0, 999999999, &options->seed) ||
        !option_int(arguments, "--rooms", 1, 999999999, &options->rooms) ||
        !option_int(arguments, "--difficulty", 1, DIFFICULTY_LIMIT, &options->difficulty) ||
        !option_int(arguments, "--loops", 0, 100, &options->loops))
        return false;
    if (option(arguments, "--difficulty") && !option(arguments, "--rooms"))
        options->rooms = 2 + options->difficulty;
    options->is_sneaky = option(arguments, "--sneaky");
    if (options->is_sneaky && (options->rooms == 1 || !option(arguments, "--rooms")))
        options->rooms = 4 + options->difficulty;
    if (options->rooms > 1)
        options->size = (Cell){15, 12};
    if (!option_pair(arguments, "--size", 'x', &options->size))
        return false;
    options->style = style ? text_choice(text_of(style), STYLE_NAMES, STYLE_COUNT) : NONE;
    if (style && options->style == NONE)
        usage_error(arguments, "--style should be winding, branching or rooms");
    else if (options->size.x < 1 || options->size.y < 1 || options->size.x + options->size.y == 2)
        usage_error(arguments, "--size should be at least two cells, such as 20x16");
    else
        return true;
    return false;
}

static Status check_replaceable(const char *path) {
    Buffer text = {};
    Problems problems = {};
    if (file_is_ordinary(path) && !file_is_stream(path) && file_read(path, &text, &problems) && text.length &&
        !generate_made(buffer_text(&text)))
        problems_error(
            &problems, "file", WHOLE_FILE,
            "this file is not as generate made it, so replacing it would lose work; give -o another "
            "name, or add --force");
    buffer_free(&text);
    return report(path, &problems);
}

Status run_generate(const Arguments *arguments) {
    GenerateOptions options = GENERATE_DEFAULTS;
    if (!read_options(arguments, &options))
        return STATUS_USAGE;
    const char *path = option(arguments, "-o");
    if (path && !option(arguments, "--force") && check_replaceable(path) != STATUS_OK)
        return STATUS_FAILED;
    Buffer out = {};
    Problems problems = {};
    const bool is_long = (int64_t)options.size.x * options.size.y > (1 << 20) / options.rooms;
    if (is_long)
        show_progress("Growing the maze, and proving it...");
    generate_level(options, &out, &problems);
    if (is_long)
        show_progress("");
    Status status = report("generate", &problems);
    if (status == STATUS_OK)
        status = write_output(arguments, (Output){buffer_text(&out), .kind = OUTPUT_LEVEL});
    buffer_free(&out);
    return status;
}

Status run_pack(const Arguments *arguments) {
    Art art = art_load();
    Problems problems = {};
    Buffer out = {}, sources = {};
    Campaign *campaign = campaign_open(&art, arguments->files[0], &problems);
    if (!problems.errors)
        campaign_pack(campaign, &out, &sources, &problems);
    Status status = report(arguments->files[0], &problems);
    if (status == STATUS_OK)
        status = write_output(arguments,
                              (Output){buffer_text(&out), OUTPUT_OTHER, .sources = buffer_text(&sources)});
    buffer_free(&out);
    buffer_free(&sources);
    campaign_free(campaign);
    art_free(&art);
    return status;
}
