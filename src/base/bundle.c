#include "base/bundle.h"

#include "base/file.h"

static bool is_accent(uint32_t character) {
    return character >= 0x300 && character <= 0x36F;
}

/* Windows writes names in a code page that it does not state, and macOS parts accents from their letters. */
static bool may_be_respelt(Text name) {
    while (name.length) {
        const uint32_t character = text_take_character(&name);
        if (character == BAD_CHARACTER || is_accent(character))
            return true;
    }
    return false;
}

/* What all spellings of a name share: its ASCII, with one mark for each run of other letters. */
static void outline(Text name, Buffer *out) {
    constexpr char MARK = '\1';
    while (name.length) {
        const uint32_t character = text_take_character(&name);
        if (is_accent(character) && out->length)
            buffer_splice(out, out->length - 1, out->length, text_of(""));
        if (character < 0x80)
            buffer_byte(out, (int)character);
        else if (!out->length || out->bytes[out->length - 1] != MARK)
            buffer_byte(out, MARK);
    }
}

void bundle_add(Bundle *bundle, Text name, Text contents) {
    ARRAY_PUSH(*bundle, (BundledFile){});
    BundledFile *file = ARRAY_LAST(*bundle);
    path_tidy(name, &file->name);
    buffer_add(&file->contents, contents);
    if (may_be_respelt(buffer_text(&file->name)))
        outline(buffer_text(&file->name), &file->outline);
}

void bundle_free(Bundle *bundle) {
    ARRAY_EACH(BundledFile, file, *bundle) {
        buffer_free(&file->name);
        buffer_free(&file->contents);
        buffer_free(&file->outline);
    }
    free(bundle->items);
    *bundle = (Bundle){};
}

static const BundledFile *find_respelt(const Bundle *bundle, Text name) {
    const BundledFile *found = nullptr;
    int count = 0;
    Buffer wanted = {};
    outline(name, &wanted);
    ARRAY_EACH(const BundledFile, file, *bundle)
        if (file->outline.length && file->outline.length == wanted.length &&
            text_is(buffer_text(&file->outline), wanted.bytes)) {
            found = file;
            count++;
        }
    buffer_free(&wanted);
    return count == 1 ? found : nullptr;
}

const BundledFile *bundle_find(const Bundle *bundle, const char *path) {
    const BundledFile *found = nullptr;
    Buffer name = {};
    path_tidy(text_of(path), &name);
    ARRAY_EACH(const BundledFile, file, *bundle)
        if (text_equal(buffer_text(&file->name), buffer_text(&name)) ||
            (!found && text_is(buffer_text(&file->name), buffer_string(&name))))
            found = file;
    if (!found)
        found = find_respelt(bundle, buffer_text(&name));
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
