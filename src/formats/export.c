#include "formats/export.h"

#include "base/file.h"
#include "formats/link.h"
#include "formats/readers.h"

static void write_rows(const Plan *plan, const Places *, Buffer *out) {
    plan_write(plan, out);
}

/* The quotes keep the leading zeros in programs that honour them. */
static void write_quoted(const Plan *plan, int y, Buffer *out) {
    buffer_byte(out, '"');
    plan_write_row(plan, y, "\",\"", out);
    buffer_byte(out, '"');
}

static void write_matrix(const Plan *plan, const Places *, Buffer *out) {
    for (int y = 0; y < plan->height; y++) {
        buffer_printf(out, y ? " [" : "[[");
        write_quoted(plan, y, out);
        buffer_printf(out, y + 1 < plan->height ? "],\n" : "]]\n");
    }
}

static void write_csv(const Plan *plan, const Places *, Buffer *out) {
    for (int y = 0; y < plan->height; y++) {
        write_quoted(plan, y, out);
        buffer_printf(out, "\r\n");
    }
}

static void write_ascii(const Plan *plan, const Places *ends, Buffer *out) {
    const int stride = plan->width + 1;
    char *text = buffer_extend(out, stride * plan->height);
    memset(text, '\n', stride * plan->height);
    RECT_EACH(cell, plan_bounds(plan))
        text[cell.y * stride + cell.x] = plan_is_floor(plan, cell) ? '.' : '#';
    for (int i = ends->count - 1; i >= 0; i--)
        text[ends->items[i].cell.y * stride + ends->items[i].cell.x] = i ? 'E' : 'S';
}

static void write_png(const Plan *plan, const Places *ends, Buffer *out) {
    static const Colour PALETTE[] = {OPAQUE(0U), OPAQUE(0xFFFFFFU), PICTURE_START, PICTURE_EXIT};
    Image image = image_indexed(plan->width, plan->height);
    memcpy(image.palette, PALETTE, sizeof PALETTE);
    image.palette_size = COUNT_OF(PALETTE);
    RECT_EACH(cell, plan_bounds(plan))
        image.indices[cell.y * plan->width + cell.x] = plan_is_floor(plan, cell);
    for (int i = ends->count - 1; i >= 0; i--)
        image.indices[ends->items[i].cell.y * plan->width + ends->items[i].cell.x] = i ? 3 : 2;
    image_to_png(&image, out);
    image_free(&image);
}

const Exporter EXPORTERS[] = {
    {"trbl", "trbl", false, nullptr, false},
    {"plan", "plan", false, write_rows, false},
    {"matrix", "json js matrix", false, write_matrix, false},
    {"csv", "csv", false, write_csv, false},
    {"ascii", "txt ascii", true, write_ascii, false},
    {"png", "png", true, write_png, false},
    {"link", "link", false, nullptr, true},
};

const int EXPORTER_COUNT = COUNT_OF(EXPORTERS);

const Exporter *exporter_named(Text name) {
    for (int i = 0; i < EXPORTER_COUNT; i++)
        if (text_is(name, EXPORTERS[i].name))
            return &EXPORTERS[i];
    return nullptr;
}

const Exporter *exporter_for_path(const char *path) {
    const char *dot = strrchr(path_name(path).bytes, '.');
    for (int i = 0; dot && i < EXPORTER_COUNT; i++)
        for (Text rest = text_of(EXPORTERS[i].extensions), extension; text_take_word(&rest, " ", &extension);)
            if (text_is(extension, dot + 1))
                return &EXPORTERS[i];
    return nullptr;
}

static void warn_of_losses(const World *world, const Exporter *exporter, Problems *problems) {
    const Level *level = world->level;
    const struct {
        bool present;
        const char *name;
    } PARTS[] = {
        {level->rooms.count > 1, "rooms"},
        {world->doors.count > 0, "doors"},
        {level->things.count > 0, "things"},
        {level->npcs.count > 0, "NPCs"},
        {world->terrains != 0, "terrain"},
        {(world->edge_kinds & ~(1U << EDGE_WALL)) != 0, "kinds of edge"},
        {level->theme.text.length || level->rooms.items[0].theme.text.length, "themes"},
        {level->title.length || level->goal.length || level->intro.length || level->outro.length, "texts"},
        {!exporter->blocks && level->start.given, "start"},
        {!exporter->blocks && level->exits.count, "exits"},
    };
    Buffer names = {};
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        if (PARTS[i].present)
            buffer_printf(&names, "%s%s", names.length ? ", " : "", PARTS[i].name);
    if (names.length)
        problems_warn(problems, "not-kept", WHOLE_FILE,
                      "%s cannot hold the level's %s; use --to trbl to keep all", exporter->name,
                      names.bytes);
    buffer_free(&names);
}

static bool thicken(Plan *plan, Places *ends, const Exporter *exporter, Problems *problems) {
    if (!plan_size_fits(2 * plan->width + 1, 2 * plan->height + 1, WHOLE_FILE, problems))
        return false;
    const Plan blocks = plan_to_blocks(plan);
    plan_free(plan);
    *plan = blocks;
    ARRAY_EACH(Place, end, *ends)
        end->cell = (Cell){2 * end->cell.x + 1, 2 * end->cell.y + 1};
    problems_warn(problems, "not-kept", WHOLE_FILE,
                  "%s has no thin walls, so they become blocks, and the maze is %dx%d", exporter->name,
                  plan->width, plan->height);
    return true;
}

bool level_export(const LevelFile *file, const Exporter *exporter, Buffer *out, Problems *problems) {
    const World *world = file->world;
    if (!exporter->write) {
        Buffer text = {};
        if ((file->native || file->is_link) && level_has_sections(buffer_text(&file->source)))
            buffer_add(&text, buffer_text(&file->source));
        else
            level_write(file->level, &text);
        if (exporter->is_link) {
            link_write(buffer_text(&text), out);
            buffer_byte(out, '\n');
        } else {
            buffer_add(out, buffer_text(&text));
        }
        buffer_free(&text);
        return true;
    }
    Plan plan = world_plan(world, exporter->blocks);
    Places ends = {};
    ARRAY_PUSH(ends, place_at(0, world->start, NO_SIDE));
    ARRAY_EACH(const Cell, cell, world->exits)
        ARRAY_PUSH(ends, place_at(0, *cell, NO_SIDE));
    warn_of_losses(world, exporter, problems);
    const bool fits =
        !exporter->blocks || !plan_has_thin_walls(&plan) || thicken(&plan, &ends, exporter, problems);
    if (fits)
        exporter->write(&plan, &ends, out);
    plan_free(&plan);
    free(ends.items);
    return fits;
}
