/* A map of the Moving AI Lab's benchmarks: a short header, then a character a cell. */
#include <ctype.h>

#include "formats/ends.h"

typedef struct {
    Text rest;
    int line;
    Cell size;
    Text type;
} Header;

static bool read_header(Text bytes, Header *header) {
    *header = (Header){.rest = bytes};
    for (Text line, word; header->line < HEAD_LINES && text_take_line(&header->rest, &line);) {
        header->line++;
        text_take_word(&line, " \t", &word);
        if (text_is(word, "type"))
            header->type = text_trim(line);
        if (text_is(word, "width"))
            text_take_int(&line, &header->size.x);
        if (text_is(word, "height"))
            text_take_int(&line, &header->size.y);
        if (text_is(word, "map") && (header->size.x || header->size.y))
            return true;
    }
    return false;
}

bool moving_ai_is(Text bytes) {
    return read_header(bytes, &(Header){});
}

static void read_row(Text row, int y, int line, Room *room, Problems *problems) {
    for (int x = 0; x < row.length; x++) {
        const int letter = toupper((uint8_t)row.bytes[x]);
        if (letter == '.' || letter == 'G' || letter == 'S' || letter == 'W')
            plan_dig(&room->plan, (Cell){x, y});
        else if (letter != '@' && letter != 'O' && letter != 'T')
            problems_error(
                problems, "bad-maze", (Position){line, x + 1},
                "this is not a map's character; use . G or S for floor, W for water, and @ O or T for solid");
        if (letter != 'W')
            continue;
        if (x > 0 && toupper((uint8_t)row.bytes[x - 1]) == 'W')
            ARRAY_LAST(room->patches)->area.width++;
        else
            ARRAY_PUSH(room->patches, (Patch){TERRAIN_WATER, {x, y, 1, 1}, {line, x + 1}});
    }
}

static void read_rows(Header header, Room *room, Problems *problems) {
    int y = 0;
    for (Text row; text_take_line(&header.rest, &row);) {
        header.line++;
        row = text_trim(row);
        if (!row.length)
            continue;
        if (row.length != header.size.x)
            problems_error(problems, "ragged-row", (Position){header.line, 1},
                           "this row has %d cells, but the header says %d", row.length, header.size.x);
        else if (y < header.size.y)
            read_row(row, y, header.line, room, problems);
        y++;
        if (room->patches.count > PATCH_LIMIT)
            problems_error(problems, "too-large", (Position){header.line, 1},
                           "a level has at most %d stretches of water", PATCH_LIMIT);
        if (room->patches.count > PATCH_LIMIT || problems_are_hopeless(problems, (Position){header.line, 1}))
            return;
    }
    if (y != header.size.y)
        problems_error(problems, "bad-maze", (Position){header.line, 1},
                       "the map has %d rows, but the header says %d", y, header.size.y);
}

static bool is_readable(const Header *header, Problems *problems) {
    const Position position = {header->line, 1};
    if (text_is(header->type, "octile-corner"))
        return problems_error(problems, "unsupported", (Position){1, 1},
                              "this is an octile-corner map, which holds heights of corners; use the map's "
                              "'type octile' version");
    if (header->size.x < 1 || header->size.y < 1)
        return problems_error(problems, "bad-maze", position,
                              "the header needs a width and a height above 0");
    return plan_size_fits(header->size.x, header->size.y, position, problems);
}

void moving_ai_read(const Import *import) {
    Header header;
    read_header(import->bytes, &header);
    if (!is_readable(&header, import->problems))
        return;
    Room read = {.plan = plan_solid(header.size.x, header.size.y)};
    read_rows(header, &read, import->problems);

    Plan dry = plan_copy(&read.plan);
    ARRAY_EACH(const Patch, water, read.patches)
        RECT_EACH(cell, water->area)
            plan_fill(&dry, cell);
    maze_finish(import, (Maze){"Moving AI map", read.plan, .dry = &dry});
    import->level->rooms.items[0].patches = read.patches;
    plan_free(&dry);
}
