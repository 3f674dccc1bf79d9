#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/random.h"

static bool failed(Problems *problems, const char *verb, int error) {
    return problems_error(problems, "file", WHOLE_FILE, "cannot %s this file: %s", verb, strerror(error));
}

static bool read_all(int file, Buffer *out, Problems *problems) {
    enum { CHUNK = 1 << 16 };
    struct stat status;
    if (fstat(file, &status) != 0)
        return failed(problems, "read", errno);
    if (S_ISDIR(status.st_mode))
        return problems_error(problems, "file", WHOLE_FILE, "this is a folder; name a file in it");
    while (status.st_size <= FILE_SIZE_LIMIT && out->length <= FILE_SIZE_LIMIT) {
        const int room = int_max(CHUNK, (int)status.st_size - out->length);
        const ssize_t got = read(file, buffer_extend(out, room), room);
        out->length -= room - (got > 0 ? (int)got : 0);
        out->bytes[out->length] = '\0';
        if (got == 0)
            return true;
        if (got < 0 && errno != EINTR)
            return failed(problems, "read", errno);
    }
    return problems_error(problems, "too-large", WHOLE_FILE, "the file is larger than the limit of 128 MiB");
}

bool file_read(const char *path, Buffer *out, Problems *problems) {
    const int file = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (file < 0)
        return failed(problems, "open", errno);
    const bool ok = read_all(file, out, problems);
    close(file);
    return ok;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

int file_peek(const char *path, char *out, int count) {
    const int file = file_is_ordinary(path) ? open(path, O_RDONLY) : -1;
    if (file < 0)
        return 0;
    const int got = (int)read(file, out, (size_t)count);
    close(file);
    return int_max(got, 0);
}

bool file_is_ordinary(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

uint64_t files_stamp(Text paths) {
    uint64_t stamp = 0;
    Buffer path = {};
    for (Text line; text_take_line(&paths, &line);) {
        buffer_set(&path, line);
        stamp = hash_add(stamp, file_stamp(path.bytes));
    }
    buffer_free(&path);
    return stamp;
}
