/* trbl-tiles: the artist's commands. */
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/embedded.h"
#include "base/file.h"
#include "cli/command.h"
#include "tiles/lz.h"
#include "tiles/recipe.h"
#include "tiles/sheet.h"

extern const Embedded STARTER_FILES[];

/* Reports what went wrong with the input, or else writes `out`. Frees both. */
static Status finish(const Arguments *arguments, Buffer *out, Text sources, Problems *problems) {
    Status status = report(arguments->files[0], problems);
    if (status == STATUS_OK)
        status = write_output(arguments, (Output){buffer_text(out), .sources = sources});
    buffer_free(out);
    return status;
}

static Status run_lz(const Arguments *arguments, bool (*convert)(Text, LzOrder, Buffer *, Problems *)) {
    Buffer in = {0}, out = {0};
    Problems problems = {0};
    if (file_read(arguments->files[0], &in, &problems))
        convert(buffer_text(&in), option(arguments, "--big-endian") ? LZ_BIG_ENDIAN : LZ_LITTLE_ENDIAN, &out,
                &problems);
    buffer_free(&in);
    return finish(arguments, &out, text_of(""), &problems);
}

static Status run_compress(const Arguments *arguments) {
    return run_lz(arguments, lz_compress);
}

static Status run_decompress(const Arguments *arguments) {
    return run_lz(arguments, lz_decompress);
}

static bool read_depth(const Arguments *arguments, int *bpp) {
    if (text_to_int(text_of(option(arguments, "--bpp")), bpp) && planar_depth_is_valid(*bpp))
        return true;
    usage_error(arguments, "--bpp should be 2, 3, 4 or 8");
    return false;
}

static Status run_encode(const Arguments *arguments) {
    int bpp;
    if (!read_depth(arguments, &bpp))
        return STATUS_USAGE;
    Buffer in = {0}, out = {0};
    Problems problems = {0};
    Image image = {0};
    if (file_read(arguments->files[0], &in, &problems) && image_from_png(buffer_text(&in), &image, &problems))
        planar_from_image(&image, bpp, &out, &problems);
    image_free(&image);
    buffer_free(&in);
    return finish(arguments, &out, text_of(""), &problems);
}

static bool read_side_file(const char *path, Buffer *out, Problems *problems) {
    Problems inner = {0};
    const bool ok =
        !path || (file_read(path, out, &inner) &&
                  (out->length || problems_error(&inner, "bad-size", WHOLE_FILE, "the file is empty")));
    problems_adopt(problems, &inner, path, WHOLE_FILE);
    problems_free(&inner);
    return ok;
}

static Status run_decode(const Arguments *arguments) {
    int bpp;
    if (!read_depth(arguments, &bpp))
        return STATUS_USAGE;
    Buffer in = {0}, palette = {0}, map = {0}, out = {0};
    Problems problems = {0};
    Image image = {0};
    if (file_read(arguments->files[0], &in, &problems) &&
        read_side_file(option(arguments, "--palette"), &palette, &problems) &&
        read_side_file(option(arguments, "--map"), &map, &problems) &&
        planar_to_image(buffer_text(&in), bpp, buffer_text(&palette), buffer_text(&map), &image, &problems))
        image_to_png(&image, &out);
    image_free(&image);
    buffer_free(&in);
    buffer_free(&palette);
    buffer_free(&map);
    return finish(arguments, &out, text_of(""), &problems);
}

static Status run_on_pack(const Arguments *arguments, void (*write)(const Pack *, Buffer *)) {
    Buffer sources = {0}, out = {0};
    Problems problems = {0};
    Pack pack;
    if (pack_open(arguments->files[0], &pack, &sources, &problems))
        write(&pack, &out);
    pack_free(&pack);
    const Status status = finish(arguments, &out, buffer_text(&sources), &problems);
    buffer_free(&sources);
    return status;
}

static void write_contact_sheet(const Pack *pack, Buffer *out) {
    Image image = contact_sheet(pack);
    image_to_png(&image, out);
    image_free(&image);
}

static Status run_build(const Arguments *arguments) {
    return run_on_pack(arguments, pack_write);
}

static Status run_sheet(const Arguments *arguments) {
    return run_on_pack(arguments, write_contact_sheet);
}

static void add_renamed(Buffer *out, Text text, Text name) {
    static const char PLACEHOLDER[] = "starter";
    while (text.length) {
        const bool found = text_starts(text, PLACEHOLDER);
        buffer_add(out, found ? name : text_slice(text, 0, 1));
        text = text_from(text, found ? (int)sizeof PLACEHOLDER - 1 : 1);
    }
}

static Status run_new(const Arguments *arguments) {
    const char *folder = arguments->files[0];
    const Text name = path_name(folder);
    if (!name_is_valid(name))
        return usage_error(arguments, "a theme's name is up to 40 letters, digits, _ and -");
    Problems problems = {0};
    if (mkdir(folder, 0777) != 0)
        problems_error(&problems, "file", WHOLE_FILE, "cannot make this folder: %s", strerror(errno));
    for (const Embedded *file = STARTER_FILES; file->name && !problems.errors; file++) {
        Buffer path = {0}, contents = {0};
        buffer_printf(&path, "%s/", folder);
        add_renamed(&path, text_of(file->name), name);
        if (image_is_png(file->contents))
            buffer_add(&contents, file->contents);
        else
            add_renamed(&contents, file->contents, name);
        if (file_write(path.bytes, buffer_text(&contents), &problems))
            print_line(buffer_text(&path));
        buffer_free(&path);
        buffer_free(&contents);
    }
    if (!problems.errors)
        printf("Run 'trbl %s/showroom.trbl' and paint: the game follows each save.\n", folder);
    return report(folder, &problems);
}

static const Command COMMANDS[] = {
    {"new", "NAME", 1, 1, "Makes a folder with a starter theme, its template image and a showroom level.",
     "trbl-tiles new crypt", run_new},
    {"build", "THEME.ini -o PACK", 1, 1, "Builds a theme's images into a pack.",
     "trbl-tiles build crypt/crypt.ini -o crypt.pack", run_build},
    {"sheet", "PACK -o F.png", 1, 1, "Shows the tiles, colours and pictures of a pack or a theme file.",
     "trbl-tiles sheet crypt.pack -o all.png", run_sheet},
    {"encode", "IN.png --bpp N -o OUT", 1, 1,
     "Turns an indexed PNG into planar tiles of 2, 3, 4 or 8 bits a pixel.",
     "trbl-tiles encode crypt/crypt.png --bpp 8 -o crypt.chr", run_encode},
    {"decode", "IN --bpp N [--palette FILE] [--map FILE] -o OUT.png", 1, 1,
     "Turns planar tiles into an indexed PNG, 16 tiles wide, or 32 with a map.",
     "trbl-tiles decode crypt.chr --bpp 8 -o tiles.png", run_decode},
    {"compress", "IN [--big-endian] -o OUT", 1, 1, "Compresses up to 64 KiB into the shortest stream.",
     "trbl-tiles compress crypt.chr -o crypt.lz", run_compress},
    {"decompress", "IN [--big-endian] -o OUT", 1, 1, "Expands a compressed stream.",
     "trbl-tiles decompress crypt.lz -o again.chr", run_decompress},
};

int main(int argc, char **argv) {
    static const Program PROGRAM = {"trbl-tiles", "the tile pipeline that paints TRBL", COMMANDS,
                                    COUNT_OF(COMMANDS)};
    return (int)program_run(&PROGRAM, argc, argv);
}
