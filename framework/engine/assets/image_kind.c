#include "engine/assets/image_kind.h"

#include <ctype.h>

#define MARK(text) text, sizeof(text) - 1

// The first that fits counts.
static const struct {
    unsigned at;
    const char *mark;
    size_t length;
    const char *kind;
} signatures[] = {
    {8, MARK("WEBP"), "a WebP picture"},
    {4, MARK("ftypavi"), "an AVIF picture"},
    {4, MARK("ftyphe"), "a HEIC picture"},
    {4, MARK("ftypmif"), "a HEIC or AVIF picture"},
    {4, MARK("ftypmsf"), "a HEIC or AVIF picture"},
    {4, MARK("ftypcrx"), "a camera's raw picture"},
    {4, MARK("ftyp"), "a video"},
    {0, MARK("II*\0"), "a TIFF picture"},
    {0, MARK("MM\0*"), "a TIFF picture"},
    {0, MARK("\xFF\x0A"), "a JPEG XL picture"},
    {4, MARK("JXL "), "a JPEG XL picture"},
    {4, MARK("jP  "), "a JPEG 2000 picture"},
    {0, MARK("\0\0\1\0"), "a Windows icon"},
    {0, MARK("%PDF"), "a PDF document"},
    {0, MARK("8BPS"), "a Photoshop document"},
    {0, MARK("gimp xcf"), "a GIMP document"},
    {0, MARK("PDN3"), "a Paint.NET document"},
    {4, MARK("\xE0\xA5"), "an Aseprite document"},
    {0, MARK("PK\3\4"), "a zip, or a paint program's own document"},
};

enum { JPEG_FRAME = 0xC0, JPEG_SCAN = 0xDA, JPEG_EXIF = 0xE1 };

// By the marker of the frame, counted from JPEG_FRAME. The gaps are other segments' markers.
static const char *const jpeg_codings[16] = {
    [3] = "a lossless JPEG",
    [5] = "a hierarchical JPEG",
    [6] = "a hierarchical JPEG",
    [7] = "a hierarchical JPEG",
    [9] = "a JPEG with arithmetic coding",
    [10] = "a JPEG with arithmetic coding",
    [11] = "a JPEG with arithmetic coding",
    [13] = "a JPEG with arithmetic coding",
    [14] = "a JPEG with arithmetic coding",
    [15] = "a JPEG with arithmetic coding",
};

// Steps over the segment at `at`, and gives its marker; 0 where the pixels begin, or at damage.
static uint32_t next_segment(Bytes jpeg, uint64_t *at, Bytes *content)
{
    jpeg.big_endian = true;
    while (*at < jpeg.size && (jpeg.data[*at] != 0xFF || bytes_number(jpeg, *at + 1, 1) == 0xFF))
        ++*at; // padding
    uint32_t marker = bytes_number(jpeg, *at + 1, 1), length = bytes_number(jpeg, *at + 2, 2);
    if (marker == JPEG_SCAN || length < 2) return 0;
    *content = bytes_part(jpeg, *at + 4, length - 2);
    *at += 2 + length;
    return marker;
}

static bool is_jpeg(Bytes file)
{
    return bytes_match(file, 0, MARK("\xFF\xD8"));
}

static const char *foreign_jpeg(Bytes file)
{
    Bytes content;
    uint64_t at = 2;
    for (uint32_t marker; (marker = next_segment(file, &at, &content)) != 0;) {
        uint32_t coding = marker - JPEG_FRAME;
        if (coding < 16 && jpeg_codings[coding]) return jpeg_codings[coding];
        if (coding < 3 && bytes_number(content, 0, 1) == 12) return "a JPEG of 12 bits a colour";
    }
    return NULL;
}

static const char *foreign_bmp(Bytes file)
{
    uint32_t header = bytes_number(file, 14, 4), bits = bytes_number(file, 28, 2);
    uint32_t compression = bytes_number(file, 30, 4);
    if (header == 16 || header == 52 || header == 64) return "an old kind of BMP";
    if (header < 40) return NULL;
    if (compression == 4 || compression == 5) return "a BMP with a JPEG or PNG inside";
    return bits == 2 || bits == 64 || compression == 6 ? "a rare kind of BMP" : NULL;
}

// Saving a link from a browser often gives the page that shows the picture.
static const char *foreign_markup(Bytes file)
{
    uint64_t at = bytes_match(file, 0, MARK("\xEF\xBB\xBF")) ? 3 : 0;
    while (at < file.size && isspace(file.data[at])) at++;
    if (!bytes_match(file, at, MARK("<"))) return NULL;
    for (; at < file.size; at++) {
        if (bytes_match(file, at, MARK("<svg"))) return "an SVG drawing";
        if (bytes_match(file, at, MARK("<html")) || bytes_match(file, at, MARK("<HTML")) ||
            bytes_match(file, at, MARK(" html>")))
            return "a web page";
    }
    return NULL;
}

const char *image_foreign_kind(Bytes file)
{
    if (is_jpeg(file)) return foreign_jpeg(file);
    if (bytes_match(file, 0, MARK("BM"))) return foreign_bmp(file);
    for (size_t i = 0; i < sizeof signatures / sizeof *signatures; i++)
        if (bytes_match(file, signatures[i].at, signatures[i].mark, signatures[i].length))
            return signatures[i].kind;
    return foreign_markup(file);
}

// ---- EXIF ----

static Bytes exif_of_jpeg(Bytes file)
{
    Bytes content;
    uint64_t at = 2;
    for (uint32_t marker; (marker = next_segment(file, &at, &content)) != 0;)
        if (marker == JPEG_EXIF && bytes_match(content, 0, MARK("Exif\0\0")))
            return bytes_part(content, 6, content.size - 6);
    return (Bytes){0};
}

// A chunk is its length, its name, its content and a checksum. As in browsers, EXIF that comes
// after the pixels does not count.
static Bytes exif_of_png(Bytes file)
{
    file.big_endian = true;
    for (uint64_t at = 8; at < file.size && !bytes_match(file, at + 4, MARK("IDAT"));) {
        uint64_t length = bytes_number(file, at, 4);
        if (bytes_match(file, at + 4, MARK("eXIf"))) return bytes_part(file, at + 8, length);
        at += length + 12;
    }
    return (Bytes){0};
}

int image_orientation(Bytes file)
{
    enum { ORIENTATION = 0x112, LONG = 4, ENTRY_SIZE = 12 };
    Bytes exif = is_jpeg(file)                           ? exif_of_jpeg(file)
                 : bytes_match(file, 0, MARK("\x89PNG")) ? exif_of_png(file)
                                                         : (Bytes){0};
    exif.big_endian = bytes_match(exif, 0, MARK("MM\0*"));
    if (!exif.big_endian && !bytes_match(exif, 0, MARK("II*\0"))) return 1;
    uint64_t table = bytes_number(exif, 4, 4);
    for (uint64_t i = 0, count = bytes_number(exif, table, 2); i < count; i++) {
        Bytes entry = bytes_part(exif, table + 2 + i * ENTRY_SIZE, ENTRY_SIZE);
        if (bytes_number(entry, 0, 2) != ORIENTATION) continue;
        uint32_t value = bytes_number(entry, 8, bytes_number(entry, 2, 2) == LONG ? 4 : 2);
        return value >= 1 && value <= 8 ? (int)value : 1;
    }
    return 1;
}
