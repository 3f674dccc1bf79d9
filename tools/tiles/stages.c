#include "tiles/stages.h"

#include "base/file.h"
#include "tiles/loose.h"
#include "tiles/lz.h"

Status finish(const Arguments *arguments, Buffer *out, Text sources, Problems *problems) {
    Status status = report(arguments->files[0], problems);
    if (status == STATUS_OK)
        status = write_output(arguments, (Output){buffer_text(out), .sources = sources});
    buffer_free(out);
    return status;
}

static bool read_depth(const Arguments *arguments, int *bpp) {
    if (text_to_int(text_of(option(arguments, "--bpp")), bpp) && planar_depth_is_valid(*bpp))
        return true;
    usage_error(arguments, "--bpp should be 2, 3, 4 or 8");
    return false;
}

static bool read_side_file(const char *path, Buffer *out, Problems *problems) {
    Problems inner = {};
    const bool ok =
        !path || (file_read(path, out, &inner) &&
                  (out->length || problems_error(&inner, "bad-size", WHOLE_FILE, "the file is empty")));
    problems_adopt(problems, &inner, path, WHOLE_FILE);
    problems_free(&inner);
    return ok;
}

static bool read_offset(const Arguments *arguments, int *offset) {
    const char *value = option(arguments, "--offset");
    if (!value)
        return true;
    char *end;
    const bool is_hex = *value == '$' || text_starts(text_of(value), "0x");
    const long number = strtol(value + (*value == '$'), &end, is_hex ? 16 : 10);
    *offset = (int)number;
    if (!*end && end > value + (*value == '$') && number >= 0 && number <= INT32_MAX)
        return true;
    usage_error(arguments, "--offset should be a number of bytes into the file, such as 32768 or 0x8000");
    return false;
}

/* `part` is what follows the offset. */
static bool read_from(const char *path, int offset, Buffer *file, Text *part, Problems *problems) {
    if (!file_read(path, file, problems))
        return false;
    if (offset && offset >= file->length)
        return problems_error(problems, "bad-size", WHOLE_FILE,
                              "--offset %d is past the file's %d bytes; give a place in the file, not an "
                              "address in the console",
                              offset, file->length);
    *part = text_from(buffer_text(file), offset);
    return true;
}

static LzOrder order_of(const Arguments *arguments) {
    return option(arguments, "--big-endian") ? LZ_BIG_ENDIAN : LZ_LITTLE_ENDIAN;
}

Status run_compress(const Arguments *arguments) {
    Buffer in = {}, out = {};
    Problems problems = {};
    if (file_read(arguments->files[0], &in, &problems))
        lz_compress(buffer_text(&in), order_of(arguments),
                    option(arguments, "--overlap") ? LZ_OVERLAPPING : LZ_APART, &out, &problems);
    buffer_free(&in);
    return finish(arguments, &out, text_of(""), &problems);
}

Status run_decompress(const Arguments *arguments) {
    int offset = 0;
    if (!read_offset(arguments, &offset))
        return STATUS_USAGE;
    Buffer in = {}, out = {};
    Text stream = {};
    Problems problems = {};
    if (read_from(arguments->files[0], offset, &in, &stream, &problems))
        lz_decompress(stream, order_of(arguments), &out, &problems);
    buffer_free(&in);
    return finish(arguments, &out, text_of(""), &problems);
}

/* None may replace another, so each counts those before it as its sources. */
static Status write_loose_files(const Arguments *arguments, const LooseFiles *files) {
    static const char *const OPTIONS[] = {"-o", "--palette", "--map"};
    const Buffer *contents[] = {&files->planes, &files->palette, &files->map};
    Buffer written = {};
    Status status = STATUS_OK;
    for (int i = 0; i < COUNT_OF(OPTIONS) && status == STATUS_OK; i++) {
        const char *path = option(arguments, OPTIONS[i]);
        if (!path)
            continue;
        status = write_output(
            arguments, (Output){buffer_text(contents[i]), .sources = buffer_text(&written), .path = path});
        buffer_printf(&written, "%s\n", path);
    }
    buffer_free(&written);
    return status;
}

Status run_encode(const Arguments *arguments) {
    int bpp;
    if (!read_depth(arguments, &bpp))
        return STATUS_USAGE;
    Buffer in = {};
    LooseFiles files = {};
    Problems problems = {};
    Image image = {};
    if (file_read(arguments->files[0], &in, &problems) && image_from_png(buffer_text(&in), &image, &problems))
        loose_encode(&image, bpp, option(arguments, "--map"), &files, &problems);
    Status status = report(arguments->files[0], &problems);
    if (status == STATUS_OK)
        status = write_loose_files(arguments, &files);
    loose_files_free(&files);
    image_free(&image);
    buffer_free(&in);
    return status;
}

Status run_decode(const Arguments *arguments) {
    LooseArt art = {};
    /* A ROM does not say where its tiles end. */
    int offset = 0, count = option(arguments, "--offset") ? MAP_TILE + 1 : 0;
    if (!read_depth(arguments, &art.bpp) || !read_offset(arguments, &offset) ||
        !option_int(arguments, "--count", 1, 8192, &count) ||
        !option_int(arguments, "--row", 0, 15, &art.row))
        return STATUS_USAGE;

    Buffer in = {}, palette = {}, map = {}, out = {};
    Problems problems = {};
    Image image = {};
    if (read_from(arguments->files[0], offset, &in, &art.planes, &problems) &&
        read_side_file(option(arguments, "--palette"), &palette, &problems) &&
        read_side_file(option(arguments, "--map"), &map, &problems)) {
        const int tile_bytes = TILE_SIDE * art.bpp;
        if (count && art.planes.length >= tile_bytes)
            art.planes.length = int_min(count, art.planes.length / tile_bytes) * tile_bytes;
        art.palette = buffer_text(&palette);
        art.map = buffer_text(&map);
        if (loose_decode(art, &image, &problems))
            image_to_png(&image, &out);
    }
    image_free(&image);
    buffer_free(&in);
    buffer_free(&palette);
    buffer_free(&map);
    return finish(arguments, &out, text_of(""), &problems);
}
