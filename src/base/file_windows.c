/* Files and locks on Windows. The programs' manifest makes their paths UTF-8. */
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#undef SEVERITY_ERROR /* Ours is another thing. */

#include "base/file.h"
#include "base/lock.h"
#include "base/random.h"

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, TRIES = 200, PAUSE = 10 /* ms */ };

static HANDLE look_at(const char *path) {
    return CreateFileA(path, 0, SHARE_ALL, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

static bool read_facts(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    HANDLE file = look_at(path);
    const bool is_read = GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    return is_read;
}

static uint64_t identity_of(const BY_HANDLE_FILE_INFORMATION *facts) {
    return hash_add((uint64_t)facts->nFileIndexHigh << 32 | facts->nFileIndexLow,
                    facts->dwVolumeSerialNumber);
}

bool file_is_same(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first, second;
    const bool is_found = strcmp(b, "-") == 0
                              ? GetFileInformationByHandle(GetStdHandle(STD_INPUT_HANDLE), &second)
                              : read_facts(b, &second);
    return is_found && read_facts(a, &first) && identity_of(&first) == identity_of(&second);
}

bool file_is_terminal(const char *path) {
    return text_is(text_of(path), "con");
}

bool file_is_stream(const char *path) {
    return file_is_terminal(path) || text_is(text_of(path), "nul");
}

uint64_t file_stamp(const char *path) {
    BY_HANDLE_FILE_INFORMATION facts;
    if (!read_facts(path, &facts))
        return 0;
    const uint64_t changed =
        (uint64_t)facts.ftLastWriteTime.dwHighDateTime << 32 | facts.ftLastWriteTime.dwLowDateTime;
    return hash_add(hash_add(identity_of(&facts), facts.nFileSizeLow), changed) | 1;
}

/* A virus scanner, or another game that is reading it, may hold the old file for a moment. */
bool file_rename(const char *from, const char *to) {
    for (int tries = 0; tries < TRIES; tries++, Sleep(PAUSE)) {
        if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION)
            break;
    }
    errno = EACCES;
    return false;
}

bool folder_make(const char *path) {
    return mkdir(path) == 0;
}

char *path_resolve(const char *path) {
    static const char PREFIX[] = "\\\\?\\";
    char whole[4 * MAX_PATH];
    HANDLE file = look_at(path);
    const DWORD length = GetFinalPathNameByHandleA(file, whole, sizeof whole, 0);
    CloseHandle(file);
    if (!length || length >= sizeof whole)
        return nullptr;
    /* A share comes as UNC\server, and is written \\server. */
    char *start = whole + strlen(PREFIX);
    if (text_starts(text_of(start), "UNC\\")) {
        start += 2;
        *start = '\\';
    }
    for (char *slash = start; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return memory_copy(start, strlen(start) + 1);
}

static bool write_whole(const char *path, Text contents, DWORD mode) {
    HANDLE file = CreateFileA(path, GENERIC_WRITE, 0, nullptr, mode, FILE_ATTRIBUTE_NORMAL, nullptr);
    DWORD written = 0;
    const bool is_whole = WriteFile(file, contents.bytes, (DWORD)contents.length, &written, nullptr) &&
                          written == (DWORD)contents.length &&
                          (mode == OPEN_EXISTING || FlushFileBuffers(file));
    const DWORD error = GetLastError();
    CloseHandle(file);
    errno = error == ERROR_DISK_FULL ? ENOSPC : error == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
    return is_whole;
}

/* The bytes go to a draft beside the file, which is then renamed over it. */
bool file_write(const char *path, Text contents, Problems *problems) {
    char *resolved = path_resolve(path);
    const char *target = resolved ? resolved : path;
    Buffer draft = {};
    buffer_add(&draft, path_folder(target));
    buffer_printf(&draft, ".trbl-%lu.tmp", GetCurrentProcessId());
    const bool is_written = file_is_stream(path) ? write_whole(path, contents, OPEN_EXISTING)
                                                 : write_whole(draft.bytes, contents, CREATE_ALWAYS) &&
                                                       file_rename(draft.bytes, target);
    if (!is_written)
        problems_error(problems, "file", WHOLE_FILE, "cannot write this file: %s", strerror(errno));
    DeleteFileA(draft.bytes);
    buffer_free(&draft);
    free(resolved);
    return is_written;
}

/* Nobody else can open it, and it goes when its holder does. */
bool lock_take(Lock *lock, const char *path, LockMode mode) {
    for (int tries = 0; tries < (mode == LOCK_WAIT ? TRIES : 1); tries++) {
        if (tries)
            Sleep(PAUSE);
        HANDLE file =
            CreateFileA(path, GENERIC_WRITE, 0, nullptr, mode == LOCK_NEW ? CREATE_NEW : OPEN_ALWAYS,
                        FILE_FLAG_DELETE_ON_CLOSE, nullptr);
        if (file != INVALID_HANDLE_VALUE) {
            *lock = (Lock){.file = (intptr_t)file};
            buffer_add(&lock->path, text_of(path));
            return true;
        }
        if (GetLastError() == ERROR_PATH_NOT_FOUND)
            break;
    }
    errno = EWOULDBLOCK;
    return false;
}

void lock_release(Lock *lock) {
    if (lock->path.length)
        CloseHandle((HANDLE)lock->file);
    buffer_free(&lock->path);
}

/* Before main, so that no output has its line ends changed and all of it shows as UTF-8. */
[[gnu::constructor]] static void prepare_streams(void) {
    _fmode = _O_BINARY;
    _setmode(0, _O_BINARY);
    _setmode(1, _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
}
