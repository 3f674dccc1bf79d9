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

/* Closes the file. Returns 0, or the first errno. */
static int write_and_close(int file, Text contents, bool sync) {
    int error = 0;
    while (contents.length && !error) {
        const ssize_t put = write(file, contents.bytes, contents.length);
        if (put >= 0)
            contents = text_from(contents, (int)put);
        else if (errno != EINTR)
            error = errno;
    }
    if (!error && sync && fsync(file) != 0)
        error = errno;
    if (close(file) != 0 && !error)
        error = errno;
    return error;
}

static int replace(const char *path, Text contents, const struct stat *old) {
    enum { TRIES = 100 };
    Buffer draft = {0};
    int file = -1;
    for (int i = 0; file < 0 && i < TRIES && (i == 0 || errno == EEXIST); i++) {
        buffer_clear(&draft);
        buffer_printf(&draft, "%s.%ld-%d.tmp", path, (long)getpid(), i);
        file = open(draft.bytes, O_WRONLY | O_CREAT | O_EXCL, 0666);
    }
    int error = file < 0 ? errno : 0;
    if (file >= 0) {
        if (old)
            fchmod(file, old->st_mode & 0777);
        error = write_and_close(file, contents, true);
        if (!error && rename(draft.bytes, path) != 0)
            error = errno;
        if (error)
            unlink(draft.bytes);
    }
    buffer_free(&draft);
    return error;
}

bool file_write(const char *path, Text contents, Problems *problems) {
    struct stat old;
    int error;
    if (stat(path, &old) != 0) {
        error = replace(path, contents, NULL);
    } else if (S_ISREG(old.st_mode)) {
        /* Through any link, so that it stays one. */
        char *target = realpath(path, NULL);
        error = target && access(target, W_OK) == 0 ? replace(target, contents, &old) : errno;
        free(target);
    } else {
        /* A device or a pipe must not be renamed over. */
        const int file = open(path, O_WRONLY);
        error = file < 0 ? errno : write_and_close(file, contents, false);
    }
    return !error || failed(problems, "write", error);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_same(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
#ifdef __APPLE__
    const struct timespec changed = status.st_mtimespec;
#else
    const struct timespec changed = status.st_mtim;
#endif
    return hash_add(hash_add(hash_add(hash_mix(status.st_ino), status.st_size), changed.tv_sec),
                    changed.tv_nsec) |
           1;
}

Text path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return text_of(slash ? slash + 1 : path);
}

Text path_stem(const char *path) {
    const Text name = path_name(path);
    const char *dot = strrchr(name.bytes, '.');
    return dot && dot > name.bytes ? text_slice(name, 0, (int)(dot - name.bytes)) : name;
}

bool path_beside(const char *owner, Text name, Buffer *out, Problems *problems) {
    buffer_set(out, (Text){owner, (int)(path_name(owner).bytes - owner)});
    char *folder = realpath(out->length ? out->bytes : ".", NULL);
    buffer_add(out, name);
    char *file = realpath(out->bytes, NULL);
    const size_t length = folder ? strlen(folder) : 0;
    struct stat status;
    const bool inside = folder && file && strncmp(file, folder, length) == 0 &&
                        (length == 1 || file[length] == '/') && stat(file, &status) == 0 &&
                        S_ISREG(status.st_mode);
    free(folder);
    free(file);
    return inside ||
           problems_error(problems, "file", WHOLE_FILE,
                          "there is no such file in this file's folder; put it there, or correct the name");
}
