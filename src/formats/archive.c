#include "formats/archive.h"

#include <unzip.h>
#include <zip.h>

enum { ENCRYPTED = 1 << 0, UTF8_NAMES = 1 << 11 }; /* flags of an entry */

/* What minizip takes for a file. */
typedef struct {
    Text bytes;
    Buffer *out; /* or nullptr, to read */
    int at;
} Stream;

static void *open_stream(void *stream, const char *, int) {
    return stream;
}

static uLong read_stream(void *, void *file, void *out, uLong size) {
    Stream *stream = file;
    const uLong left = (uLong)(stream->bytes.length - stream->at), count = size < left ? size : left;
    memcpy(out, stream->bytes.bytes + stream->at, count);
    stream->at += (int)count;
    return count;
}

static uLong write_stream(void *, void *file, const void *from, uLong size) {
    Stream *stream = file;
    buffer_extend(stream->out, int_max(0, stream->at + (int)size - stream->out->length));
    memcpy(stream->out->bytes + stream->at, from, size);
    stream->at += (int)size;
    stream->bytes = buffer_text(stream->out);
    return size;
}

static long tell_stream(void *, void *file) {
    return ((Stream *)file)->at;
}

static long seek_stream(void *, void *file, uLong offset, int origin) {
    Stream *stream = file;
    const int base = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                     : origin == ZLIB_FILEFUNC_SEEK_CUR ? stream->at
                                                        : stream->bytes.length;
    const uLong wanted = (uLong)base + offset;
    if (wanted > (uLong)stream->bytes.length)
        return -1;
    stream->at = (int)wanted;
    return 0;
}

static int leave_stream(void *, void *) {
    return 0;
}

static zlib_filefunc_def functions_of(Stream *stream) {
    return (zlib_filefunc_def){open_stream, read_stream,  write_stream, tell_stream,
                               seek_stream, leave_stream, leave_stream, stream};
}

bool archive_is(Text bytes) {
    return bytes.length >= 4 &&
           (memcmp(bytes.bytes, "PK\3\4", 4) == 0 || memcmp(bytes.bytes, "PK\5\6", 4) == 0);
}

static bool report_damage(Problems *problems) {
    return problems_error(problems, "damaged", WHOLE_FILE,
                          "this archive is damaged or cut short; get it again");
}

static uint64_t little_endian(const uint8_t *bytes, int count) {
    uint64_t number = 0;
    for (int i = count - 1; i >= 0; i--)
        number = number << 8 | bytes[i];
    return number;
}

/* ZIP64 has all ones for the size, and the real one in an extra field, which some releases of minizip fail to
 * read. Each field begins with its kind and its length. */
static uint64_t unpacked_size(const unz_file_info64 *entry, const uint8_t *extra, int room) {
    enum { ZIP64_FIELD = 1, HEAD = 4, WIDE = 8 };
    const int length = int_min((int)entry->size_file_extra, room);
    for (int at = 0; entry->uncompressed_size == UINT32_MAX && at + HEAD + WIDE <= length;
         at += HEAD + (int)little_endian(extra + at + 2, 2))
        if (little_endian(extra + at, 2) == ZIP64_FIELD)
            return little_endian(extra + at + HEAD, WIDE);
    return entry->uncompressed_size;
}

/* `room` is the bytes that may still be unpacked. */
static bool read_entry(unzFile archive, Bundle *bundle, int *room, Problems *problems) {
    unz_file_info64 entry;
    char name[1024] = "";
    uint8_t extra[256] = {};
    if (unzGetCurrentFileInfo64(archive, &entry, name, sizeof name - 1, extra, sizeof extra, nullptr, 0) !=
        UNZ_OK)
        return report_damage(problems);
    entry.uncompressed_size = unpacked_size(&entry, extra, sizeof extra);
    if (entry.uncompressed_size == UINT32_MAX)
        return problems_error(problems, "bad-archive", WHOLE_FILE,
                              "this ZIP64 archive does not state its sizes; unpack it and open the folder, "
                              "or zip it again plainly");
    if (entry.uncompressed_size > (uint64_t)*room || bundle->count == ARCHIVE_FILE_LIMIT)
        return problems_error(problems, "too-large", WHOLE_FILE,
                              "an archive holds at most %d files, and %d MiB when unpacked",
                              ARCHIVE_FILE_LIMIT, ARCHIVE_SIZE_LIMIT >> 20);
    if (entry.flag & ENCRYPTED || (entry.compression_method && entry.compression_method != Z_DEFLATED))
        return problems_error(problems, "bad-archive", WHOLE_FILE,
                              "this archive has a password, or an unusual compression; zip it again plainly");

    const int size = (int)entry.uncompressed_size;
    *room -= size;
    bundle_add(bundle, text_of(name), text_of(""));
    char *contents = buffer_extend(&ARRAY_LAST(*bundle)->contents, size);
    /* minizip checks the sum only where it knew the size. */
    const bool is_whole = unzOpenCurrentFile(archive) == UNZ_OK &&
                          unzReadCurrentFile(archive, contents, (unsigned)size) == size &&
                          crc32(0, (const Bytef *)contents, (uInt)size) == entry.crc;
    return (unzCloseCurrentFile(archive) == UNZ_OK && is_whole) || report_damage(problems);
}

bool archive_read(Text bytes, Bundle *bundle, Problems *problems) {
    Stream stream = {.bytes = bytes};
    zlib_filefunc_def functions = functions_of(&stream);
    unzFile archive = unzOpen2("", &functions);
    *bundle = (Bundle){};
    if (!archive)
        return report_damage(problems);
    int room = ARCHIVE_SIZE_LIMIT, status = unzGoToFirstFile(archive);
    while (status == UNZ_OK && read_entry(archive, bundle, &room, problems))
        status = unzGoToNextFile(archive);
    unzClose(archive);
    return status == UNZ_END_OF_LIST_OF_FILE || (status != UNZ_OK && report_damage(problems));
}

void archive_write(const Bundle *bundle, Buffer *out) {
    static const zip_fileinfo ENTRY = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
    Stream stream = {.out = out};
    zlib_filefunc_def functions = functions_of(&stream);
    zipFile archive = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &functions);
    ARRAY_EACH(const BundledFile, file, *bundle) {
        zipOpenNewFileInZip4(archive, file->name.bytes, &ENTRY, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                             Z_BEST_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0,
                             0, UTF8_NAMES);
        zipWriteInFileInZip(archive, buffer_string(&file->contents), (unsigned)file->contents.length);
        zipCloseFileInZip(archive);
    }
    zipClose(archive, nullptr);
}
