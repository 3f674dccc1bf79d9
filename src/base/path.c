#include "base/path.h"

#include "base/file.h"

Text path_name(const char *path) {
    for (const char *slash; (slash = strpbrk(path, SLASHES));)
        path = slash + 1;
    return text_of(path);
}

Text path_stem(const char *path) {
    const Text name = path_name(path);
    const char *dot = strrchr(name.bytes, '.');
    return dot && dot > name.bytes ? text_slice(name, 0, (int)(dot - name.bytes)) : name;
}

Text path_folder(const char *path) {
    return (Text){path, (int)(path_name(path).bytes - path)};
}

static bool is_under(const char *file, const char *folder) {
    const size_t length = strlen(folder);
    return strncmp(file, folder, length) == 0 && (length == 1 || file[length] == '/');
}

bool path_beside(const char *owner, Text name, Buffer *out, Problems *problems) {
    buffer_set(out, path_folder(owner));
    char *folder = path_resolve(out->length ? out->bytes : ".");
    buffer_add(out, name);
    char *file = path_resolve(out->bytes);

    const char *fault = nullptr;
    if (!folder || !file)
        fault = "there is no such file in this file's folder; put it there, or correct the name";
    else if (!is_under(file, folder))
        fault = "this leads out of this file's folder, which a file may not do; copy it into the folder";
    else if (!file_is_ordinary(file))
        fault = "this is not an ordinary file; correct the name";
    free(folder);
    free(file);
    return !fault || problems_error(problems, "file", WHOLE_FILE, "%s", fault);
}

void path_tidy(Text path, Buffer *out) {
    const int start = out->length;
    int depth = 0;
    for (Text part; text_take_word(&path, "/\\", &part);) {
        if (text_is(part, "..") && depth) {
            int end = out->length - 1;
            while (end > start && out->bytes[end] != '/')
                end--;
            buffer_splice(out, end, out->length, text_of(""));
            depth--;
        } else if (!text_is(part, ".")) {
            buffer_printf(out, "%s%.*s", out->length > start ? "/" : "", part.length, part.bytes);
            depth += !text_is(part, "..");
        }
    }
}
