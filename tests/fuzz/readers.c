/* One libFuzzer program for every reader. TRBL_READER chooses among them. */
#include <stdio.h>

#include "formats/export.h"
#include "game/campaign.h"
#include "game/progress.h"
#include "game/save.h"
#include "game/settings.h"
#include "level/draft.h"
#include "sim/describe.h"
#include "solve/prove.h"
#include "tiles/lz.h"
#include "tiles/recipe.h"
#include "tiles/theme.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Large levels are left to the benchmarks: here they would only slow the search. */
static bool is_small(Text text) {
    for (int i = 0; i + 3 < text.length; i++) {
        Text rest = text_from(text, i);
        int number;
        if (text_take_int(&rest, &number) && number > 99 && number <= PLAN_SIDE_LIMIT &&
            ((i && (text.bytes[i - 1] | ' ') == 'x') || text_take_char(&rest, 'x')))
            return false;
    }
    return true;
}

static void exercise(const LevelFile *file, Problems *problems) {
    Proof proof = prove(file->world, (ProofOptions){.budget = 20000}, problems);
    State *state = state_create(file->world);
    Ticker ticker = ticker_create(file->world);
    Buffer out = {};
    for (int tick = 0; tick < 40; tick++)
        state_tick(state, (Input){ACTION_BIT(tick % ACTION_COUNT) | ACTION_BIT(ACTION_FORWARD), 0}, &ticker);
    for (int i = 0; i < EXPORTER_COUNT - 1; i++)
        level_export(file, &EXPORTERS[i], &out, problems);
    buffer_free(&out);
    ticker_free(&ticker);
    state_free(state);
    proof_free(&proof);
}

/* A level that is not changed must be written back as it was. */
static void check_rewrite(const LevelFile *file) {
    Buffer out = {};
    level_rewrite(buffer_text(&file->source), file->level, file->level, &out);
    if (!text_equal(buffer_text(&out), buffer_text(&file->source)))
        abort();
    buffer_free(&out);
}

static void read_level(Text text, Problems *problems) {
    LevelFile file;
    if (!is_small(text))
        return;
    const bool ok = level_file_load(&file, "fuzz", text, problems);
    if (ok && file.world->floor_cells < 10000)
        exercise(&file, problems);
    if (file.native && file.world)
        check_rewrite(&file);
    level_file_close(&file);
}

/* A PNG's checksums would stop most changes, so here the bytes are blocks of a picture. */
static void read_pixels(Text text, Problems *problems) {
    enum { HEADER = 3, MOST_BLOCKS = 24 };
    if (text.length <= HEADER)
        return;
    const uint8_t *bytes = (const uint8_t *)text.bytes;
    const int across = 1 + bytes[0] % MOST_BLOCKS,
              down = int_clamp((text.length - HEADER) / across, 1, MOST_BLOCKS);
    const int thin = 1 + bytes[1] % 6, period = thin + 1 + bytes[2] % 9;
    Image image = image_indexed((across * period + 1) / 2, (down * period + 1) / 2);
    image.palette_size = 8;
    for (int i = 0; i < image.palette_size; i++)
        image.palette[i] = (const Colour[]){0xFF000000, 0xFFFFFFFF, 0xFF000000, 0xFFFFFFFF,
                                            0xFFFF0000, 0xFF00C000, 0xFF808080, 0}[i];
    RECT_EACH(pixel, ((Rect){0, 0, image.width, image.height})) {
        const Cell block = {pixel.x / period * 2 + (pixel.x % period >= thin),
                            pixel.y / period * 2 + (pixel.y % period >= thin)};
        image.indices[pixel.y * image.width + pixel.x] =
            bytes[HEADER + (block.y * across + block.x) % (text.length - HEADER)] % 8;
    }
    Buffer png = {};
    LevelFile file;
    image_to_png(&image, &png);
    level_file_load(&file, "fuzz", buffer_text(&png), problems);
    level_file_close(&file);
    buffer_free(&png);
    image_free(&image);
}

static void read_script(Text text, Problems *problems) {
    Script script;
    script_read(text, 1, &script, problems);
    script_free(&script);
}

/* Whatever a save says, the run that it gives can be played on and saved again. */
static void read_save(Text text, Problems *problems) {
    LevelFile file;
    Progress progress;
    Buffer again = {};
    level_file_open(&file, "tests/formats/1/guards.trbl", problems);
    Run run = run_begin(file.world);
    if (save_read(text, &file, &run, &(Fit){}, problems)) {
        for (int tick = 0; tick < 100; tick++)
            run_tick(&run, (Input){ACTION_BIT(tick / 6 % ACTION_COUNT), 0});
        Description view = describe_view(run.state);
        description_free(&view);
        save_write(text_of(""), &file, &run, &again);
    }
    progress_read(text, &progress, problems);
    progress_free(&progress);
    buffer_free(&again);
    run_free(&run);
    level_file_close(&file);
}

static void read_settings(Text text, Problems *problems) {
    Settings settings;
    Buffer out = {};
    settings_read(text, &settings, problems);
    settings_write(&settings, &out);
    buffer_free(&out);
}

static void compose_all(Pack *pack, bool ok) {
    for (int set = 0; ok && set < pack->sets.count; set++)
        theme_free(theme_compose(pack, set));
    pack_free(pack);
}

static void read_theme(Text text, Problems *problems) {
    Recipe recipe;
    Pack pack = {};
    compose_all(&pack, recipe_read(text, nullptr, "tests/formats/1/theme.ini", &recipe, problems) &&
                           recipe_build(&recipe, &pack, problems));
    recipe_free(&recipe);
}

/* With a checksum that fits, or nothing would get past it. */
static void read_pack(Text text, Problems *problems) {
    Buffer bytes = {};
    Pack pack;
    buffer_add(&bytes, text_slice(text, 0, int_max(0, text.length - 4)));
    const uint64_t checksum = hash_bytes(bytes.bytes, bytes.length);
    for (int i = 0; i < 4; i++)
        buffer_byte(&bytes, (int)(checksum >> 8 * i & 0xFF));
    compose_all(&pack, pack_read(buffer_text(&bytes), &pack, problems));
    buffer_free(&bytes);
}

static void read_stream(Text text, Problems *problems) {
    Buffer packed = {}, plain = {};
    const LzOrder order = (LzOrder)(text.length % 2);
    lz_decompress(text, order, &plain, problems);
    if (lz_compress(text, order, (LzCopies)(text.length / 2 % 2), &packed, problems) &&
        !(lz_decompress(buffer_text(&packed), order, &plain, problems) &&
          text_equal(text, buffer_text(&plain))))
        abort();
    buffer_free(&packed);
    buffer_free(&plain);
}

static void read_campaign(Text text, Problems *problems) {
    static Art art;
    if (!art.font)
        art = art_load();
    campaign_free(campaign_unpack(&art, text, problems));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const struct {
        const char *name;
        void (*read)(Text, Problems *);
    } READERS[] = {{"script", read_script}, {"save", read_save},        {"settings", read_settings},
                   {"theme", read_theme},   {"pack", read_pack},        {"stream", read_stream},
                   {"pixels", read_pixels}, {"campaign", read_campaign}};
    /* The maze formats share one way in, and differ in their seeds. */
    void (*read)(Text, Problems *) = read_level;
    const char *name = getenv("TRBL_READER");
    Problems problems = {};
    for (int i = 0; name && i < COUNT_OF(READERS); i++)
        if (strcmp(name, READERS[i].name) == 0)
            read = READERS[i].read;
    read((Text){(const char *)data, (int)size}, &problems);
    problems_free(&problems);
    return 0;
}
