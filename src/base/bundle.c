#include "base/bundle.h"

#include "base/file.h"

void bundle_add(Bundle *bundle, Text name, Text contents) {
    ARRAY_PUSH(*bundle, (BundledFile){});
    path_tidy(name, &ARRAY_LAST(*bundle)->name);
    buffer_add(&ARRAY_LAST(*bundle)->contents, contents);
}

void bundle_free(Bundle *bundle) {
    ARRAY_EACH(BundledFile, file, *bundle) {
        buffer_free(&file->name);
        buffer_free(&file->contents);
    }
    free(bundle->items);
    *bundle = (Bundle){};
}

const BundledFile *bundle_find(const Bundle *bundle, const char *path) {
    const BundledFile *found = nullptr;
    Buffer name = {};
    path_tidy(text_of(path), &name);
    ARRAY_EACH(const BundledFile, file, *bundle)
        if (text_equal(buffer_text(&file->name), buffer_text(&name)) ||
            (!found && text_is(buffer_text(&file->name), buffer_string(&name))))
            found = file;
    buffer_free(&name);
    return found;
}

static bool report_missing(Problems *problems) {
    return problems_error(problems, "file", WHOLE_FILE,
                          "the archive has no such file; add it, or correct the name");
}

bool bundle_read(const Bundle *bundle, const char *path, Buffer *out, Problems *problems) {
    if (!bundle)
        return file_read(path, out, problems);
    const BundledFile *file = bundle_find(bundle, path);
    if (file)
        buffer_add(out, buffer_text(&file->contents));
    return file || report_missing(problems);
}

bool bundle_beside(const Bundle *bundle, const char *owner, Text name, Buffer *out, Problems *problems) {
    if (!bundle)
        return path_beside(owner, name, out, problems);
    buffer_set(out, path_folder(owner));
    buffer_add(out, name);
    return bundle_find(bundle, buffer_string(out)) || report_missing(problems);
}
