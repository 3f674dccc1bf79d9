/* What POSIX knows of a file. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/random.h"

bool file_is_same(const char *a, const char *b) {
    struct stat first, second;
    const int found = strcmp(b, "-") == 0 ? fstat(STDIN_FILENO, &second) : stat(b, &second);
    return found == 0 && stat(a, &first) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool file_is_terminal(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISCHR(status.st_mode))
        return false;
    const int file = open(path, O_WRONLY | O_NOCTTY | O_NONBLOCK);
    const bool is_terminal = file >= 0 && isatty(file);
    if (file >= 0)
        close(file);
    return is_terminal;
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

bool file_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool folder_make(const char *path) {
    return mkdir(path, 0777) == 0;
}

char *path_resolve(const char *path) {
    return realpath(path, nullptr);
}
