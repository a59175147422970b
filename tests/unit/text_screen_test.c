// The screen of the page's console.

#include "unit.h"

#include "tools/studio/text_screen.h"

// Applies what has changed to `lines`, as the page does. A look is shown as <its values:text>.
static void follow(TextScreen *screen, GPtrArray *lines)
{
    g_autoptr(cJSON) change = text_screen_change(screen);
    if (change == NULL) return;
    guint dropped = (guint)cJSON_GetObjectItem(change, "dropped")->valueint;
    g_ptr_array_remove_range(lines, 0, MIN(dropped, lines->len));
    assert_in_range(cJSON_GetObjectItem(change, "kept")->valueint, 0, lines->len);
    g_ptr_array_set_size(lines, cJSON_GetObjectItem(change, "kept")->valueint);
    for (const cJSON *line = cJSON_GetObjectItem(change, "lines")->child; line; line = line->next) {
        GString *shown = g_string_new("");
        for (const cJSON *span = line->child; span; span = span->next) {
            const cJSON *text = span->child;
            for (const cJSON *look = text->next; look; look = look->next)
                g_string_append_printf(shown, "%c%s", look == text->next ? '<' : ' ',
                                       look->valuestring);
            g_string_append_printf(shown, text->next ? ":%s>" : "%s", text->valuestring);
        }
        g_ptr_array_add(lines, g_string_free(shown, false));
    }
}

// To be freed. The bytes come in pieces of that size.
static char *shown_after(const char *bytes, size_t piece)
{
    TextScreen *screen = text_screen_new();
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (size_t at = 0, size = strlen(bytes); at < size; at += piece) {
        text_screen_print(screen, bytes + at, MIN(piece, size - at));
        follow(screen, lines);
    }
    text_screen_free(screen);
    g_ptr_array_add(lines, NULL);
    return g_strjoinv("\n", (char **)lines->pdata);
}

UNIT_TEST(codes_are_followed_however_they_are_split)
{
    static const char *const rows[][2] = {
        {"Привет, 世界 🙂\n", "Привет, 世界 🙂\n"},
        {"a\xFFz\xD0z", "a\uFFFDz\uFFFDz"},
        {"10%\r20%\r\n", "20%\n"},
        {"abc\b\bX\a", "aXc"},
        {"é\tb", "é       b"},
        {"\033[1;31ma\033[22mb\033[mc", "<#ff6b73 bold:a><#ff6b73:b>c"},
        {"\033[30ma\033[47mb\033[39mc", "<#8890aa:a><#000000 #d5d9e4:b><#090c1e #d5d9e4:c>"},
        {"\033[38;5;196;48;2;1;2;3ma\033[0;7mb", "<#ff0000 #010203:a><#090c1e #e2e6f0:b>"},
        {"\033[38;5;999;38;2;1ma", "<#ffffff:a>"},
        {"old\nlines\n\033[H\033[2Jnew", "new"},
        {"old\nlines\033[HN\033[3;2H!", "Nld\nlines\n !"},
        {"one\ntwo\nsix\033[2A\033[2G\033[J", "o"},
        {"long line\r\033[Kok\033[s!\033[u?", "ok?"},
        {"\033[?25l\033]0;title\aa\033(Bb\033[\nc", "ab\nc"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *whole = shown_after(rows[i][0], 999), *split = shown_after(rows[i][0], 1);
        assert_string_equal(whole, rows[i][1]);
        assert_string_equal(split, rows[i][1]);
    }
}

UNIT_TEST(only_the_end_of_much_text_is_kept)
{
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < 10000; i++) g_string_append_printf(text, "\n%d", i);
    g_autofree char *whole = shown_after(text->str, text->len),
                    *split = shown_after(text->str, 777);
    assert_string_equal(whole, strstr(text->str, "8000"));
    assert_string_equal(split, whole);

    g_autofree char *line = g_strnfill(300000, 'x'), *shown = shown_after(line, 4096);
    assert_in_range(strlen(shown), TEXT_SCREEN_MOST_LETTERS, TEXT_SCREEN_MOST_LETTERS + 2000);

    g_string_truncate(text, 0);
    for (int i = 0; i < 30000; i++) g_string_append(text, "\033[1ma\033[mb");
    g_autofree char *motley = shown_after(g_string_append(text, "\033[H!")->str, G_MAXINT);
    assert_in_range(strlen(motley), 0, strlen("<bold:a>") * TEXT_SCREEN_MOST_SPANS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codes_are_followed_however_they_are_split),
        cmocka_unit_test(only_the_end_of_much_text_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
