/* trbl-tiles: the artist's commands. */
#include <errno.h>
#include <stdio.h>

#include "base/embedded.h"
#include "base/file.h"
#include "cli/command.h"
#include "tiles/recipe.h"
#include "tiles/sheet.h"
#include "tiles/stages.h"

extern const Embedded STARTER_FILES[], CAST_FILES[];

static Status run_on_pack(const Arguments *arguments, void (*write)(const Pack *, Buffer *)) {
    Buffer sources = {}, out = {};
    Problems problems = {};
    Pack pack;
    if (pack_open(nullptr, arguments->files[0], &pack, &sources, &problems))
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
    const bool is_cast = option(arguments, "--cast");
    if (!name_is_valid(name))
        return usage_error(arguments, "a theme's name is up to 40 letters, digits, _ and -");
    Problems problems = {};
    if (!folder_make(folder))
        problems_error(&problems, "file", WHOLE_FILE, "cannot make this folder: %s", strerror(errno));
    for (const Embedded *file = is_cast ? CAST_FILES : STARTER_FILES; file->name && !problems.errors;
         file++) {
        Buffer path = {}, contents = {};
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
    if (!problems.errors && is_cast)
        printf("Paint, and add 'art = %.*s/%.*s.ini' to the campaign.ini beside this folder.\n",
               TEXT_ARGS(name), TEXT_ARGS(name));
    else if (!problems.errors)
        printf("Run 'trbl %s/showroom.trbl' and paint: the game follows each save.\n", folder);
    return report(folder, &problems);
}

static const Command COMMANDS[] = {
    {"new", "NAME [--cast]", 1, 1,
     "Makes a folder with a starter theme, its template image and a showroom level. With --cast, a guard "
     "from eight sides instead.",
     "trbl-tiles new crypt", run_new},
    {"build", "THEME.ini -o PACK", 1, 1, "Builds a theme's images into a pack.",
     "trbl-tiles build crypt/crypt.ini -o crypt.pack", run_build},
    {"sheet", "PACK -o F.png", 1, 1, "Shows the tiles, colours and pictures of a pack or a theme file.",
     "trbl-tiles sheet crypt.pack -o all.png", run_sheet},
    {"encode", "IN.png --bpp N [--palette OUT] [--map OUT] -o OUT", 1, 1,
     "Turns an indexed PNG into planar tiles of 2, 3, 4 or 8 bits a pixel, each from one palette row. With a "
     "map, repeated and flipped tiles are stored once.",
     "trbl-tiles encode crypt/crypt.png --bpp 8 -o crypt.chr", run_encode},
    {"decode", "IN --bpp N [--offset N] [--count N] [--palette FILE] [--row N] [--map FILE] -o OUT.png", 1, 1,
     "Turns planar tiles into an indexed PNG, 16 tiles wide, or 32 with a map. From an offset into a ROM it "
     "takes 1024 tiles, or --count.",
     "trbl-tiles decode crypt.chr --bpp 8 -o tiles.png", run_decode},
    {"compress", "IN [--big-endian] [--overlap] -o OUT", 1, 1,
     "Compresses up to 64 KiB into the shortest stream. --overlap allows copies that overlap what they "
     "write, which some decoders garble.",
     "trbl-tiles compress crypt.chr -o crypt.lz", run_compress},
    {"decompress", "IN [--offset N] [--big-endian] -o OUT", 1, 1,
     "Expands a compressed stream, which may lie at an offset into a ROM.",
     "trbl-tiles decompress crypt.lz -o again.chr", run_decompress},
};

int main(int argc, char **argv) {
    static const Program PROGRAM = {"trbl-tiles", "the tile pipeline that paints TRBL", COMMANDS,
                                    COUNT_OF(COMMANDS)};
    return (int)program_run(&PROGRAM, argc, argv);
}
