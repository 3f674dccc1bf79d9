#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/lock.h"
#include "support.h"

SUITE(file);

static void expect_contents(const char *name, const char *wanted) {
    Buffer text = file_contents("%s", scratch(name));
    cr_expect_str_eq(text.bytes, wanted);
    buffer_free(&text);
}

static size_t drafts_left(void) {
    glob_t drafts = {};
    glob(scratch(".*.tmp"), 0, nullptr, &drafts);
    const size_t count = drafts.gl_pathc;
    globfree(&drafts);
    return count;
}

Test(file, a_write_that_fails_leaves_the_old_file) {
    Problems problems = {};
    struct rlimit old;
    const char *path = scratch_write("save", text_of("old"));
    getrlimit(RLIMIT_FSIZE, &old);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, old.rlim_max});
    const bool written = file_write(path, text_of("more than fits"), &problems);
    setrlimit(RLIMIT_FSIZE, &old);
    cr_expect(!written && problems.errors == 1);
    expect_contents("save", "old");
    problems_free(&problems);
}

static enum { FAIL_NONE, FAIL_SYNC, FAIL_CLOSE, FAIL_RENAME } failure;
static int folders_synced;

/* These two stand in for the C library's. Closing the file early makes the writer's own close fail. */
int fsync(int fd) {
    struct stat status;
    folders_synced += fstat(fd, &status) == 0 && S_ISDIR(status.st_mode);
    errno = EIO;
    return failure == FAIL_SYNC ? -1 : failure == FAIL_CLOSE ? close(fd) : 0;
}

int rename(const char *old, const char *new) {
    errno = EIO;
    return failure == FAIL_RENAME ? -1 : renameat(AT_FDCWD, old, AT_FDCWD, new);
}

Test(file, a_sync_close_or_rename_that_fails_leaves_the_old_file) {
    const char *path = scratch_write("save", text_of("old"));
    for (failure = FAIL_SYNC; failure <= FAIL_RENAME; failure++) {
        Problems problems = {};
        cr_expect(!file_write(path, text_of("new"), &problems));
        expect_contents("save", "old");
        problems_free(&problems);
    }
}

Test(file, a_folder_is_neither_read_nor_replaced) {
    Problems problems = {};
    Buffer text = {};
    mkdir(scratch("folder"), 0700);
    scratch_write("folder/inside", text_of("kept"));
    cr_expect(!file_write(scratch("folder"), text_of("new"), &problems));
    cr_expect(!file_read(scratch("folder"), &text, &problems));
    expect_contents("folder/inside", "kept");
    problems_free(&problems);
    buffer_free(&text);
}

Test(file, a_writer_that_is_killed_leaves_one_whole_version) {
    enum { SIZE = 1 << 18 };
    char *bytes = NEW(char, SIZE);
    const char *path = scratch_write("save", (Text){bytes, SIZE});
    for (int round = 0; round < 20; round++) {
        const pid_t child = fork();
        for (int version = 1; child == 0 && version < INT32_MAX; version++) {
            memset(bytes, version, SIZE);
            file_write(path, (Text){bytes, SIZE}, &(Problems){});
        }
        nanosleep(&(struct timespec){0, 400000L * round}, nullptr);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        Buffer text = file_contents("%s", path);
        cr_assert(text.length == SIZE && memcmp(text.bytes, text.bytes + 1, SIZE - 1) == 0);
        buffer_free(&text);
    }
    scratch_write("another", text_of(""));
    cr_expect_eq(drafts_left(), 0);
    free(bytes);
}

Test(file, a_write_clears_away_dead_writers_drafts_and_not_live_ones) {
    Lock live;
    cr_assert(lock_take(&live, scratch(".trbl-0.tmp"), LOCK_NEW));
    close(open(scratch(".trbl-3.tmp"), O_CREAT | O_WRONLY, 0600));
    scratch_write("save", text_of("new"));
    cr_expect(drafts_left() == 1 && file_exists(live.path.bytes) && folders_synced == 1);
    lock_release(&live);
}

Test(file, a_dangling_link_is_written_through_and_the_longest_name_works) {
    char name[256] = {};
    struct stat status;
    cr_assert(symlink("target", scratch("link")) == 0);
    scratch_write("link", text_of("new"));
    cr_expect(lstat(scratch("link"), &status) == 0 && S_ISLNK(status.st_mode));
    expect_contents("target", "new");
    memset(name, 'n', sizeof name - 1);
    scratch_write(name, text_of("long"));
    expect_contents(name, "long");
}

Test(file, a_level_cannot_name_a_file_outside_its_folder) {
    mkdir(scratch("levels"), 0700);
    scratch_write("secret.ini", text_of("x"));
    scratch_write("levels/own.ini", text_of("x"));
    cr_assert(symlink("../secret.ini", scratch("levels/link.ini")) == 0);
    const char *names[] = {"own.ini", "../secret.ini", "link.ini", "/etc/passwd"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Problems problems = {};
        Buffer path = {};
        cr_expect_eq(path_beside(scratch("levels/a.trbl"), text_of(names[i]), &path, &problems), i == 0, "%s",
                     names[i]);
        cr_expect_eq(strstr(problems_first_error(&problems), "leads out") != nullptr, i == 1 || i == 2);
        problems_free(&problems);
        buffer_free(&path);
    }
}

Test(file, a_strangers_text_cannot_steer_a_terminal) {
    Buffer out = {};
    buffer_add_printable(&out, text_of("a\033[2Jb\xC2\x9B\xFF é"));
    cr_expect(!strchr(out.bytes, '\033') && !strstr(out.bytes, "\xC2\x9B") &&
              text_find_binary(buffer_text(&out)) == NONE && strstr(out.bytes, "é"));
    buffer_free(&out);
}
