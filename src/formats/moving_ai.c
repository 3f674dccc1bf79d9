/* A map of the Moving AI Lab's benchmarks: a short header, then a character a cell. */
#include <ctype.h>

#include "formats/readers.h"

typedef struct {
    Text rest;
    int line;
    Cell size;
} Header;

static bool read_header(Text bytes, Header *header) {
    *header = (Header){.rest = bytes};
    for (Text line, word; header->line < HEAD_LINES && text_take_line(&header->rest, &line);) {
        header->line++;
        text_take_word(&line, " \t", &word);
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
    return read_header(bytes, &(Header){0});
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

void moving_ai_read(Text bytes, Level *level, Problems *problems) {
    Header header;
    read_header(bytes, &header);
    const Cell size = header.size;
    if (size.x < 1 || size.y < 1) {
        problems_error(problems, "bad-maze", (Position){header.line, 1},
                       "the header needs a width and a height above 0");
        return;
    }
    if (!plan_size_fits(size.x, size.y, (Position){header.line, 1}, problems))
        return;
    Room *room = level_add_maze(level, plan_solid(size.x, size.y));
    int y = 0;
    for (Text row; text_take_line(&header.rest, &row);) {
        header.line++;
        row = text_trim(row);
        if (!row.length)
            continue;
        if (row.length != size.x)
            problems_error(problems, "ragged-row", (Position){header.line, 1},
                           "this row has %d cells, but the header says %d", row.length, size.x);
        else if (y < size.y)
            read_row(row, y, header.line, room, problems);
        y++;
        if (room->patches.count > PATCH_LIMIT)
            problems_error(problems, "too-large", (Position){header.line, 1},
                           "a level has at most %d stretches of water", PATCH_LIMIT);
        if (room->patches.count > PATCH_LIMIT || problems_are_hopeless(problems, (Position){header.line, 1}))
            return;
    }
    if (y != size.y)
        problems_error(problems, "bad-maze", (Position){header.line, 1},
                       "the map has %d rows, but the header says %d", y, size.y);
}
