#include "formats/link.h"

#define ZLIB_CONST
#include <zlib.h>

#include "base/file.h"

static const char MARK[] = "#level=";
static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
enum { DIGIT_BITS = 6, CHUNK = 1 << 16 };

static bool is_filler(char letter) {
    return letter && strchr(" \t\r\n=>).", letter);
}

/* From the last mark on, if nothing but digits follow it. Mail may have wrapped them, or closed a bracket. */
static Text tail_of(Text text) {
    int start = text.length;
    while (start &&
           (text_find(text_of(DIGITS), text.bytes[start - 1]) != NONE || is_filler(text.bytes[start - 1])))
        start--;
    return text_from(text, int_max(0, start - 1));
}

bool link_is(Text text) {
    if (text_search(text, MARK) == NONE)
        return false;
    /* A level may well quote its own link in a last comment. */
    const Text tail = tail_of(text), before = text_slice(text, 0, text.length - tail.length);
    return text_starts(tail, MARK) && text_search(before, "[room") == NONE &&
           text_search(before, "[plan") == NONE;
}

static void decode(Text digits, Buffer *out) {
    uint32_t bits = 0;
    for (int i = 0, count = 0; i < digits.length; i++) {
        if (is_filler(digits.bytes[i]))
            continue;
        bits = bits << DIGIT_BITS | (uint32_t)text_find(text_of(DIGITS), digits.bytes[i]);
        count += DIGIT_BITS;
        if (count >= 8) {
            count -= 8;
            buffer_byte(out, (int)(bits >> count & 0xFF));
        }
    }
}

bool link_read(Text text, Buffer *level, Problems *problems) {
    Buffer packed = {};
    decode(text_from(tail_of(text), (int)strlen(MARK)), &packed);
    z_stream stream = {.next_in = (const Bytef *)buffer_string(&packed), .avail_in = (uInt)packed.length};
    int status = inflateInit(&stream);
    while (status == Z_OK && level->length <= FILE_SIZE_LIMIT) {
        stream.next_out = (Bytef *)buffer_extend(level, CHUNK);
        stream.avail_out = CHUNK;
        status = inflate(&stream, Z_NO_FLUSH);
        buffer_splice(level, level->length - (int)stream.avail_out, level->length, text_of(""));
    }
    inflateEnd(&stream);
    buffer_free(&packed);
    if (level->length > FILE_SIZE_LIMIT)
        return problems_error(problems, "too-large", WHOLE_FILE,
                              "the level in this link is larger than the limit of 128 MiB");
    return status == Z_STREAM_END ||
           problems_error(problems, "bad-link", WHOLE_FILE,
                          "this link is cut short or damaged; ask for the whole of it again");
}

void link_write(Text level, Buffer *out) {
    uLongf size = compressBound((uLong)level.length);
    Bytef *packed = NEW(Bytef, (int)size + 1);
    compress2(packed, &size, (const Bytef *)level.bytes, (uLong)level.length, Z_BEST_COMPRESSION);
    packed[size] = 0;
    buffer_add(out, text_of(MARK));
    for (size_t bit = 0; bit < 8 * size; bit += DIGIT_BITS) {
        const unsigned pair = (unsigned)packed[bit / 8] << 8 | packed[bit / 8 + 1];
        buffer_byte(out, DIGITS[pair >> (16 - DIGIT_BITS - bit % 8) & ((1 << DIGIT_BITS) - 1)]);
    }
    free(packed);
}
