// The part of utf8proc that games use. Its tables are far larger than a game, and a browser has
// the same facts already.

#include "platform/web/page.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

utf8proc_bool utf8proc_codepoint_valid(utf8proc_int32_t codepoint)
{
    return codepoint >= 0 && codepoint <= 0x10FFFF && (codepoint < 0xD800 || codepoint > 0xDFFF);
}

static int encoded_size(int32_t character)
{
    return character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
}

utf8proc_ssize_t utf8proc_iterate(const utf8proc_uint8_t *str, utf8proc_ssize_t strlen,
                                  utf8proc_int32_t *codepoint_ref)
{
    *codepoint_ref = -1;
    if (strlen == 0) return 0;
    int size = *str < 0x80 ? 1 : *str < 0xC0 ? 0 : *str < 0xE0 ? 2 : *str < 0xF0 ? 3 : 4;
    if (size == 0 || *str > 0xF4 || (strlen > 0 && size > strlen))
        return UTF8PROC_ERROR_INVALIDUTF8;
    int32_t character = size == 1 ? *str : *str & (0x7F >> size);
    for (int i = 1; i < size; i++) {
        if ((str[i] & 0xC0) != 0x80) return UTF8PROC_ERROR_INVALIDUTF8;
        character = character << 6 | (str[i] & 0x3F);
    }
    if (encoded_size(character) != size || !utf8proc_codepoint_valid(character))
        return UTF8PROC_ERROR_INVALIDUTF8;
    *codepoint_ref = character;
    return size;
}

utf8proc_ssize_t utf8proc_encode_char(utf8proc_int32_t codepoint, utf8proc_uint8_t *dst)
{
    if (codepoint < 0 || codepoint > 0x10FFFF) return 0;
    int size = encoded_size(codepoint);
    for (int i = size - 1; i > 0; i--, codepoint >>= 6)
        dst[i] = (uint8_t)(0x80 | (codepoint & 0x3F));
    dst[0] = (uint8_t)(size == 1 ? codepoint : 0xFF00 >> size | codepoint);
    return size;
}

// The text stays as it is in the rare case that composing would lengthen it.
utf8proc_ssize_t utf8proc_normalize_utf32(utf8proc_int32_t *buffer, utf8proc_ssize_t length,
                                          utf8proc_option_t options)
{
    if (!(options & UTF8PROC_COMPOSE)) return length;
    int count = page_change_text(PAGE_COMPOSE, buffer, (int)length, NULL, 0);
    if (count > length) return length;
    return page_change_text(PAGE_COMPOSE, buffer, (int)length, buffer, count);
}

utf8proc_ssize_t utf8proc_reencode(utf8proc_int32_t *buffer, utf8proc_ssize_t length,
                                   utf8proc_option_t options)
{
    length = utf8proc_normalize_utf32(buffer, length, options);
    uint8_t *start = (uint8_t *)buffer, *end = start;
    for (utf8proc_ssize_t i = 0; i < length; i++) end += utf8proc_encode_char(buffer[i], end);
    *end = '\0';
    return end - start;
}

utf8proc_ssize_t utf8proc_decompose(const utf8proc_uint8_t *str, utf8proc_ssize_t size,
                                    utf8proc_int32_t *buffer, utf8proc_ssize_t bufsize,
                                    utf8proc_option_t options)
{
    if (options & UTF8PROC_NULLTERM) size = (utf8proc_ssize_t)strlen((const char *)str);
    int32_t *text = calloc((size_t)size + 1, sizeof *text);
    if (text == NULL) return UTF8PROC_ERROR_NOMEM;
    int count = 0;
    utf8proc_ssize_t step = 0;
    for (utf8proc_ssize_t at = 0; at < size && step >= 0; at += step)
        step = utf8proc_iterate(str + at, size - at, &text[count++]);
    PageChange change = options & UTF8PROC_CASEFOLD ? PAGE_FOLD : PAGE_DECOMPOSE;
    if (step >= 0) step = page_change_text(change, text, count, buffer, (int)bufsize);
    free(text);
    return step;
}

utf8proc_category_t utf8proc_category(utf8proc_int32_t codepoint)
{
    if (codepoint < 0 || codepoint > 0x10FFFF) return UTF8PROC_CATEGORY_CN;
    return (utf8proc_category_t)page_category(codepoint);
}

utf8proc_int32_t utf8proc_tolower(utf8proc_int32_t c)
{
    if (utf8proc_codepoint_valid(c)) page_change_text(PAGE_LOWER, &c, 1, &c, 1);
    return c;
}

// Has only `ignorable`.
const utf8proc_property_t *utf8proc_get_property(utf8proc_int32_t codepoint)
{
    static const utf8proc_property_t properties[] = {{.ignorable = false}, {.ignorable = true}};
    return &properties[utf8proc_codepoint_valid(codepoint) && page_is_ignorable(codepoint)];
}
