#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/lock.h"

static bool is_at(int file, const char *path) {
    struct stat held, named;
    return fstat(file, &held) == 0 && lstat(path, &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

bool lock_take(Lock *lock, const char *path, LockMode mode) {
    enum { TRIES = 1000 };
    const int flags = O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC | (mode == LOCK_NEW ? O_EXCL : 0);
    for (int tries = 0; tries < TRIES; tries++) {
        const int file = open(path, flags, 0666);
        if (file < 0)
            return false;
        /* Any other failure is of a file system without locks, where there is nothing to wait for. */
        const int error = flock(file, mode == LOCK_WAIT ? LOCK_EX : LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
        /* The last holder may have removed the file meanwhile, and then it locks nobody out. */
        if (error != EWOULDBLOCK && error != EINTR && is_at(file, path)) {
            *lock = (Lock){.file = file};
            buffer_add(&lock->path, text_of(path));
            return true;
        }
        close(file);
        if (error == EWOULDBLOCK)
            break;
    }
    errno = EWOULDBLOCK;
    return false;
}

void lock_release(Lock *lock) {
    if (!lock->path.length)
        return;
    if (is_at((int)lock->file, lock->path.bytes))
        unlink(lock->path.bytes);
    close((int)lock->file);
    buffer_free(&lock->path);
}
