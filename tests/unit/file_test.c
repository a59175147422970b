// Whole files. Each test works in an empty folder, and must leave it so.

#include "platform/file.h"
#include "unit.h"

#include <glib.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static OsError error;

static int enter_folder(void **state)
{
    *state = g_dir_make_tmp(NULL, NULL);
    return *state == NULL || chdir(*state) != 0;
}

static int leave_folder(void **state)
{
    g_autofree char *folder = *state;
    unlink("file");
    unlink("link");
    return chdir("/") != 0 || rmdir(folder) != 0;
}

static void assert_holds(const char *path, const char *text)
{
    g_autofree char *read = os_read_file(path, 100, NULL, &error);
    assert_non_null(read);
    assert_string_equal(read, text);
}

UNIT_TEST(any_bytes_come_back_up_to_the_limit)
{
    assert_true(os_write_file("file", "a\0\xFF\r\n", 5, &error));
    size_t size;
    g_autofree char *read = os_read_file("file", 5, &size, &error);
    assert_int_equal(size, 5);
    assert_memory_equal(read, "a\0\xFF\r\n", 6);
    assert_null(os_read_file("file", 4, NULL, &error));
    assert_contains(error.text, "file is too large");
}

UNIT_TEST(errors_name_the_file_and_the_cause)
{
    assert_null(os_read_file("нет", 9, NULL, &error));
    assert_contains(error.text, "нет: No such file");
    assert_int_equal(mkfifo("file", 0600), 0);
    assert_null(os_read_file("file", 9, NULL, &error));
    assert_contains(error.text, "file is not an ordinary file");
    assert_false(os_write_file("no/file", "", 0, &error));
    assert_contains(error.text, "no/file: No such file");
}

UNIT_TEST(writing_keeps_links_and_permissions)
{
    assert_true(os_write_file("file", "old", 3, &error));
    assert_true(chmod("file", 0640) == 0 && symlink("file", "link") == 0);
    assert_true(os_write_file("link", "new", 3, &error));
    assert_holds("file", "new");
    struct stat status;
    assert_int_equal(stat("file", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

UNIT_TEST(a_write_that_fails_leaves_the_old_file)
{
    assert_true(os_write_file("file", "old", 3, &error));
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, limit.rlim_max});
    bool written = os_write_file("file", "too long", 8, &error);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_false(written);
    assert_holds("file", "old");
}

UNIT_TEST(the_stamp_changes_with_the_file)
{
    assert_int_equal(os_file_stamp("file"), 0);
    assert_true(os_write_file("file", "a", 1, &error));
    uint64_t stamp = os_file_stamp("file");
    assert_holds("file", "a");
    assert_true(stamp != 0 && os_file_stamp("file") == stamp);
    assert_true(os_write_file("file", "b", 1, &error));
    assert_int_not_equal(os_file_stamp("file"), stamp);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(any_bytes_come_back_up_to_the_limit, enter_folder,
                                        leave_folder),
        cmocka_unit_test_setup_teardown(errors_name_the_file_and_the_cause, enter_folder,
                                        leave_folder),
        cmocka_unit_test_setup_teardown(writing_keeps_links_and_permissions, enter_folder,
                                        leave_folder),
        cmocka_unit_test_setup_teardown(a_write_that_fails_leaves_the_old_file, enter_folder,
                                        leave_folder),
        cmocka_unit_test_setup_teardown(the_stamp_changes_with_the_file, enter_folder,
                                        leave_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
