#include <stdio.h>

#include "base/text.h"

char *buffer_extend(Buffer *buffer, int length) {
    if (!buffer->bytes || buffer->length + length >= buffer->capacity)
        buffer->bytes = memory_grow(buffer->bytes, &buffer->capacity, buffer->length + length + 1, 1);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
    return buffer->bytes + buffer->length - length;
}

void buffer_add(Buffer *buffer, Text text) {
    if (text.length)
        memcpy(buffer_extend(buffer, text.length), text.bytes, text.length);
}

void buffer_byte(Buffer *buffer, int byte) {
    *buffer_extend(buffer, 1) = (char)byte;
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(nullptr, 0, format, again);
    va_end(again);
    vsnprintf(buffer_extend(buffer, length), (size_t)length + 1, format, arguments);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_add_printable(Buffer *buffer, Text text) {
    while (text.length) {
        const Text before = text;
        const uint32_t code = text_take_character(&text);
        const bool control = code < ' ' || (code >= 0x7F && code < 0xA0) ||
                             (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (control || code == BAD_CHARACTER)
            buffer_byte(buffer, code == '\t' ? ' ' : '?');
        else
            buffer_add(buffer, text_slice(before, 0, before.length - text.length));
    }
}

void buffer_splice(Buffer *buffer, int from, int to, Text text) {
    const int tail = buffer->length - to;
    buffer_extend(buffer, text.length);
    memmove(buffer->bytes + from + text.length, buffer->bytes + to, tail);
    if (text.length)
        memcpy(buffer->bytes + from, text.bytes, text.length);
    buffer->length = from + text.length + tail;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_set(Buffer *buffer, Text text) {
    buffer_splice(buffer, 0, buffer->length, text);
}

void buffer_clear(Buffer *buffer) {
    buffer_set(buffer, text_of(""));
}

const char *buffer_string(const Buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

Text buffer_text(const Buffer *buffer) {
    return (Text){buffer_string(buffer), buffer->length};
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){};
}
