#include "tiles/lz.h"

typedef enum { LITERAL, REPEAT, ALTERNATE, COUNT_UP, COPY, COMMAND_COUNT } Command;
enum { SHORT_RUN = 32, LONG_RUN = 1024, LONG_HEADER = 7, END_MARK = 0xFF };

static const int ARGUMENT_BYTES[COMMAND_COUNT] = {[REPEAT] = 1, [ALTERNATE] = 2, [COUNT_UP] = 1, [COPY] = 2};

static int argument_bytes(Command command, int length) {
    return command == LITERAL ? length : ARGUMENT_BYTES[command];
}

/* What is known about one position of the input. */
typedef struct {
    int match_length, match_from;
    Command command; /* the first of the shortest stream from here on */
    int length, cost;
} Step;

typedef struct {
    const uint8_t *bytes;
    int length;
} Suffix;

static int compare_suffixes(const void *first, const void *second) {
    const Suffix *a = first, *b = second;
    const int order = memcmp(a->bytes, b->bytes, int_min(a->length, b->length));
    return order ? order : a->length - b->length;
}

static void try_match(const uint8_t *plain, Suffix here, Suffix earlier, Step *step) {
    int length = 0;
    while (length + 8 <= here.length && memcmp(here.bytes + length, earlier.bytes + length, 8) == 0)
        length += 8;
    while (length < here.length && here.bytes[length] == earlier.bytes[length])
        length++;
    if (length > step->match_length) {
        step->match_length = length;
        step->match_from = (int)(earlier.bytes - plain);
    }
}

/* In sorted order, a suffix's longest earlier match is the nearest earlier suffix above or below it. A stack
 * of rising positions finds both. */
static void find_matches(const uint8_t *plain, int size, Step *steps) {
    Suffix *sorted = NEW(Suffix, size), *stack = NEW(Suffix, size);
    for (int i = 0; i < size; i++)
        sorted[i] = (Suffix){plain + i, int_min(size - i, LONG_RUN)};
    qsort(sorted, size, sizeof *sorted, compare_suffixes);
    for (int i = 0, depth = 0; i < size; i++) {
        for (; depth && stack[depth - 1].bytes > sorted[i].bytes; depth--)
            try_match(plain, stack[depth - 1], sorted[i], &steps[stack[depth - 1].bytes - plain]);
        if (depth)
            try_match(plain, sorted[i], stack[depth - 1], &steps[sorted[i].bytes - plain]);
        stack[depth++] = sorted[i];
    }
    free(sorted);
    free(stack);
}

/* Following matches backwards meets ever earlier places that begin alike, and among them the earliest for
 * each length. It goes from the end, so that those it follows are still as they were found. */
static void keep_copies_apart(int size, Step *steps) {
    for (int at = size - 1; at >= 0; at--) {
        Step *step = &steps[at];
        int alike = step->match_length, from = step->match_from;
        step->match_length = 0;
        while (alike > step->match_length) {
            if (int_min(alike, at - from) > step->match_length) {
                step->match_length = int_min(alike, at - from);
                step->match_from = from;
            }
            alike = int_min(alike, steps[from].match_length);
            from = steps[from].match_from;
        }
    }
}

static void consider(Step *step, Command command, int length) {
    if (length == 0)
        return;
    const int cost = (length > SHORT_RUN ? 2 : 1) + argument_bytes(command, length) + step[length].cost;
    if (cost < step->cost) {
        step->cost = cost;
        step->command = command;
        step->length = length;
    }
}

/* A shortest path, from the end backwards. A shorter tail never costs more, so each command but the literal
 * is worth trying only at its longest, with either header. */
static void choose_commands(const uint8_t *plain, int size, Step *steps) {
    int reach[COMMAND_COUNT] = {};
    /* Ends for a long literal, the cheapest at `first`; each beats all that stay in range longer. */
    int *ends = NEW(int, size + 1), first = 0, last = 0;
    for (int at = size - 1; at >= 0; at--) {
        const int left = size - at;
        Step *step = &steps[at];
        step->cost = INT32_MAX;
        reach[REPEAT] = left > 1 && plain[at + 1] == plain[at] ? reach[REPEAT] + 1 : 1;
        reach[ALTERNATE] = left > 2 && plain[at + 2] == plain[at] ? reach[ALTERNATE] + 1 : int_min(left, 2);
        reach[COUNT_UP] = left > 1 && plain[at + 1] == (uint8_t)(plain[at] + 1) ? reach[COUNT_UP] + 1 : 1;
        reach[COPY] = step->match_length;
        while (last > first && ends[last - 1] + steps[ends[last - 1]].cost >= at + 1 + step[1].cost)
            last--;
        ends[last++] = at + 1;
        first += ends[first] > at + LONG_RUN;
        consider(step, LITERAL, ends[first] - at);
        for (int length = 1; length <= int_min(left, SHORT_RUN); length++)
            consider(step, LITERAL, length);
        for (Command command = REPEAT; command < COMMAND_COUNT; command++) {
            consider(step, command, int_min(reach[command], SHORT_RUN));
            consider(step, command, int_min(reach[command], LONG_RUN));
        }
    }
    free(ends);
}

static void write_command(const Step *step, const char *here, LzOrder order, Buffer *out) {
    const int stored = step->length - 1;
    if (step->length > SHORT_RUN)
        buffer_byte(out, LONG_HEADER << 5 | step->command << 2 | stored >> 8);
    buffer_byte(out, step->length > SHORT_RUN ? stored : (int)step->command << 5 | stored);
    if (step->command == COPY) {
        buffer_byte(out, order == LZ_BIG_ENDIAN ? step->match_from >> 8 : step->match_from);
        buffer_byte(out, order == LZ_BIG_ENDIAN ? step->match_from : step->match_from >> 8);
    } else {
        buffer_add(out, (Text){here, argument_bytes(step->command, step->length)});
    }
}

static bool too_large(Problems *problems) {
    return problems_error(problems, "too-large", WHOLE_FILE,
                          "a stream holds at most 65536 bytes; split the data");
}

bool lz_compress(Text plain, LzOrder order, LzCopies copies, Buffer *out, Problems *problems) {
    if (plain.length > LZ_SIZE_LIMIT)
        return too_large(problems);
    Step *steps = NEW(Step, plain.length + 1);
    find_matches((const uint8_t *)plain.bytes, plain.length, steps);
    if (copies == LZ_APART)
        keep_copies_apart(plain.length, steps);
    choose_commands((const uint8_t *)plain.bytes, plain.length, steps);
    for (int at = 0; at < plain.length; at += steps[at].length)
        write_command(&steps[at], plain.bytes + at, order, out);
    buffer_byte(out, END_MARK);
    free(steps);
    return true;
}

/* False if a copy starts past what has been written. */
static bool expand(Command command, int length, const uint8_t *arguments, LzOrder order, Buffer *out) {
    const bool big = order == LZ_BIG_ENDIAN;
    const int from = command == COPY ? arguments[!big] << 8 | arguments[big] : 0;
    if (command == COPY && from >= out->length)
        return false;
    char *to = buffer_extend(out, length);
    for (int i = 0; i < length; i++) {
        if (command == COPY)
            to[i] = out->bytes[from + i];
        else if (command == COUNT_UP)
            to[i] = (char)(arguments[0] + i);
        else
            to[i] = (char)arguments[command == LITERAL ? i : command == ALTERNATE ? i & 1 : 0];
    }
    return true;
}

bool lz_decompress(Text stream, LzOrder order, Buffer *out, Problems *problems) {
    const uint8_t *bytes = (const uint8_t *)stream.bytes;
    buffer_clear(out);
    for (int at = 0; at < stream.length;) {
        if (bytes[at] == END_MARK)
            return true;
        const bool is_long = bytes[at] >> 5 == LONG_HEADER;
        const int arguments = at + 1 + is_long;
        if (arguments > stream.length)
            break;
        const Command command = is_long ? bytes[at] >> 2 & 7 : bytes[at] >> 5;
        const int length = 1 + (is_long ? (bytes[at] & 3) << 8 | bytes[at + 1] : bytes[at] & 31);
        if (command >= COMMAND_COUNT)
            return problems_error(problems, "bad-stream", WHOLE_FILE,
                                  "byte %d holds command %d, and only 0 to 4 exist; this is not a compressed "
                                  "stream, or it is damaged",
                                  at, command);
        if (arguments + argument_bytes(command, length) > stream.length)
            break;
        if (out->length + length > LZ_SIZE_LIMIT)
            return too_large(problems);
        if (!expand(command, length, bytes + arguments, order, out))
            return problems_error(
                problems, "bad-stream", WHOLE_FILE,
                "byte %d copies from past the %d bytes written so far; try the other byte order", at,
                out->length);
        at = arguments + argument_bytes(command, length);
    }
    return problems_error(problems, "bad-stream", WHOLE_FILE,
                          "the stream stops after %d bytes without its end mark FF; it was cut short",
                          stream.length);
}
