/* Replaces a file in one step: the bytes go to a draft beside it, which is synced and then renamed. Drafts
 * have a few fixed names and are locked while in use, so each write can clear away those of killed writers.
 */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/lock.h"

enum { DRAFT_LIMIT = 256, DRAFTS_SWEPT = 8, LINK_LIMIT = 40 };

/* These all return 0, or the first errno. */

static int write_and_close(int file, Text contents, bool sync) {
    if (file < 0)
        return errno;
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

static int begin_draft(Text folder, Lock *draft) {
    Buffer path = {};
    int error = EEXIST;
    for (int i = 0; i < DRAFT_LIMIT && (i < DRAFTS_SWEPT || error == EEXIST); i++) {
        Lock stale;
        buffer_set(&path, folder);
        buffer_printf(&path, ".trbl-%d.tmp", i);
        if (file_is_ordinary(path.bytes) && lock_take(&stale, path.bytes, LOCK_TRY))
            lock_release(&stale);
        if (error == EEXIST)
            error = lock_take(draft, path.bytes, LOCK_NEW) ? 0 : errno;
        if (error == EWOULDBLOCK)
            error = EEXIST;
    }
    buffer_free(&path);
    return error;
}

/* Without this, a power cut could undo the rename. Some file systems cannot do it, so it may fail. */
static void sync_folder(Text folder) {
    Buffer path = {};
    buffer_printf(&path, "%.*s.", folder.length, folder.bytes);
    write_and_close(open(path.bytes, O_RDONLY), text_of(""), true);
    buffer_free(&path);
}

static int replace(const char *path, Text contents) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && access(path, W_OK) != 0)
        return errno;

    Lock draft = {};
    int error = begin_draft(path_folder(path), &draft);
    if (error)
        return error;
    if (exists)
        fchmod((int)draft.file, old.st_mode & 0777);
    error = write_and_close(dup((int)draft.file), contents, true);
    if (!error && rename(draft.path.bytes, path) != 0)
        error = errno;
    lock_release(&draft);

    if (!error)
        sync_folder(path_folder(path));
    return error;
}

/* A request to end waits until the draft is gone. */
static int replace_undisturbed(const char *path, Text contents) {
    sigset_t endings, before;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    sigaddset(&endings, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &endings, &before);
    const int error = replace(path, contents);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return error;
}

/* The number in a name such as /dev/fd/1, which is where /dev/stdout leads; else NONE. */
static int descriptor_named(const char *path) {
    int number;
    const Text folder = path_folder(path);
    const bool is_special = text_starts(folder, "/dev/") || text_starts(folder, "/proc/self/");
    return is_special && text_ends(folder, "/fd/") && text_to_int(path_name(path), &number) ? number : NONE;
}

/* Unlike realpath, this also arrives at a file that does not exist yet. */
static int follow_links(Buffer *path) {
    for (int links = 0; links < LINK_LIMIT; links++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(path->bytes, target, sizeof target);
        if (length <= 0 || descriptor_named(path->bytes) != NONE)
            return 0;
        const int kept = target[0] == '/' ? 0 : path_folder(path->bytes).length;
        buffer_splice(path, kept, path->length, (Text){target, (int)length});
    }
    return ELOOP;
}

bool file_is_stream(const char *path) {
    Buffer target = {};
    buffer_set(&target, text_of(path));
    const bool is_stream = follow_links(&target) == 0 && descriptor_named(target.bytes) != NONE;
    buffer_free(&target);
    return is_stream;
}

static int write_to(const char *path, Text contents) {
    /* An open file is written where it stands, so that `>> log` appends. */
    const int descriptor = descriptor_named(path);
    if (descriptor >= 0)
        return write_and_close(dup(descriptor), contents, false);
    /* A device or a pipe must not be renamed over. */
    if (file_exists(path) && !file_is_ordinary(path))
        return write_and_close(open(path, O_WRONLY | O_NOCTTY), contents, false);
    return replace_undisturbed(path, contents);
}

bool file_write(const char *path, Text contents, Problems *problems) {
    Buffer target = {};
    buffer_set(&target, text_of(path));
    int error = follow_links(&target);
    if (!error)
        error = write_to(target.bytes, contents);
    buffer_free(&target);
    return !error ||
           problems_error(problems, "file", WHOLE_FILE, "cannot write this file: %s", strerror(error));
}
