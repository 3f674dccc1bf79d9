#include <dirent.h>
#include <sys/stat.h>

#include "base/file.h"

static int compare_names(const void *first, const void *second) {
    return strcmp(((const Buffer *)first)->bytes, ((const Buffer *)second)->bytes);
}

void folder_list(const char *path, Buffer *out) {
    DIR *folder = opendir(*path ? path : ".");
    ARRAY(Buffer) names = {};
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (entry->d_name[0] == '.' || strpbrk(entry->d_name, "\r\n"))
            continue;
        Buffer name = {};
        struct stat status;
        buffer_printf(&name, "%s/%s", *path ? path : ".", entry->d_name);
        const bool is_folder = stat(name.bytes, &status) == 0 && S_ISDIR(status.st_mode);
        buffer_clear(&name);
        buffer_printf(&name, "%s%s", entry->d_name, is_folder ? "/" : "");
        ARRAY_PUSH(names, name);
    }
    if (folder)
        closedir(folder);

    if (names.count)
        qsort(names.items, names.count, sizeof(Buffer), compare_names);
    ARRAY_EACH(Buffer, name, names) {
        buffer_printf(out, "%s\n", name->bytes);
        buffer_free(name);
    }
    free(names.items);
}

void folder_make_for(const char *path) {
    Buffer folder = {};
    for (const char *slash = path; *path && (slash = strchr(slash + 1, '/'));) {
        buffer_set(&folder, (Text){path, (int)(slash - path)});
        folder_make(folder.bytes);
    }
    buffer_free(&folder);
}
