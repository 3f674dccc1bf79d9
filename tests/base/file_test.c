#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "support.h"

SUITE(file);

static void expect_contents(const char *name, const char *wanted) {
    Buffer text = file_contents("%s", scratch(name));
    cr_expect_str_eq(text.bytes, wanted);
    buffer_free(&text);
}

Test(file, a_write_that_fails_leaves_the_old_file) {
    Problems problems = {0};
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

/* These two stand in for the C library's. Closing the file early makes the writer's own close fail. */
int fsync(int fd) {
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
        Problems problems = {0};
        cr_expect(!file_write(path, text_of("new"), &problems));
        expect_contents("save", "old");
        problems_free(&problems);
    }
}

Test(file, a_folder_is_neither_read_nor_replaced) {
    Problems problems = {0};
    Buffer text = {0};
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
            file_write(path, (Text){bytes, SIZE}, &(Problems){0});
        }
        nanosleep(&(struct timespec){0, 400000L * round}, NULL);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        Buffer text = file_contents("%s", path);
        cr_assert(text.length == SIZE && memcmp(text.bytes, text.bytes + 1, SIZE - 1) == 0);
        buffer_free(&text);
    }
    free(bytes);
}

Test(file, a_level_cannot_name_a_file_outside_its_folder) {
    mkdir(scratch("levels"), 0700);
    scratch_write("secret.ini", text_of("x"));
    scratch_write("levels/own.ini", text_of("x"));
    cr_assert(symlink("../secret.ini", scratch("levels/link.ini")) == 0);
    const char *names[] = {"own.ini", "../secret.ini", "link.ini", "/etc/passwd"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Problems problems = {0};
        Buffer path = {0};
        cr_expect_eq(path_beside(scratch("levels/a.trbl"), text_of(names[i]), &path, &problems), i == 0, "%s",
                     names[i]);
        problems_free(&problems);
        buffer_free(&path);
    }
}

Test(file, a_strangers_text_cannot_steer_a_terminal) {
    Buffer out = {0};
    buffer_add_printable(&out, text_of("a\033[2Jb\xC2\x9B\xFF é"));
    cr_expect(!strchr(out.bytes, '\033') && !strstr(out.bytes, "\xC2\x9B") &&
              text_find_binary(buffer_text(&out)) == NONE && strstr(out.bytes, "é"));
    buffer_free(&out);
}
