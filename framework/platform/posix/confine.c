// Landlock decides which files may be opened. Only its first version is used, which Linux 5.13 has;
// all that later ones add is refused by the filter of system calls.
//
// A started program gets a set of rules of its own on top of its parent's. That is what keeps it
// out of the parent's memory and open files, which /proc would otherwise offer.

#include "platform/confine.h"

#include "platform/posix/filter.h"
#include "platform/toolchain.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    READING = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
    RUNNING = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE,
    EVERYTHING = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1,
    LARGEST_SCRATCH = 512 << 20,
};

// Not all of /usr, where an installed course has its solutions.
static const char *const prefixes[] = {"/", "/usr", "/usr/local"};
static const char *const prefix_parts[] = {"bin", "lib", "lib64", "libexec", "include"};
static const char *const system_files[] = {"/etc/ld.so.cache", "/dev/urandom", "/nix/store",
                                           "/gnu/store"};

typedef struct landlock_path_beneath_attr Rule;

static GArray *rules;
static OsFilter tool_filter, game_filter;
static bool confined;

static int new_rule_set(uint64_t governed)
{
    struct landlock_ruleset_attr set = {.handled_access_fs = governed};
    return (int)syscall(SYS_landlock_create_ruleset, &set, sizeof set, 0);
}

bool os_confine_prepare(OsError *error)
{
    int set = new_rule_set(EVERYTHING);
    if (set < 0)
        return os_fail(error, "%s",
                       errno == EOPNOTSUPP
                           ? "Landlock is switched off in this computer's Linux: the boot option "
                             "lsm= does not name it."
                           : "Landlock is not to be had here. It needs Linux 5.13 or later, and a "
                             "container must let it through.");
    close(set);
    return os_filter_make(&tool_filter, true, error) && os_filter_make(&game_filter, false, error);
}

// What is not there needs no rule.
static void allow(const char *path, uint64_t access)
{
    struct stat status;
    Rule rule = {.allowed_access = access, .parent_fd = open(path, O_PATH | O_CLOEXEC)};
    if (rule.parent_fd < 0 || fstat(rule.parent_fd, &status) != 0) return;
    if (S_ISDIR(status.st_mode)) rule.allowed_access |= READING;
    g_array_append_val(rules, rule);
}

static void allow_prefix(const char *prefix)
{
    for (size_t i = 0; i < G_N_ELEMENTS(prefix_parts); i++) {
        g_autofree char *path = g_build_filename(prefix, prefix_parts[i], NULL);
        allow(path, RUNNING);
    }
}

// The compiler may have been installed apart from the system's programs.
static void allow_compiler(void)
{
    g_autofree char *found = g_find_program_in_path(toolchain_compiler());
    g_autofree char *program = found ? realpath(found, NULL) : NULL;
    if (program == NULL) return;
    g_autofree char *prefix = g_canonicalize_filename("../..", program);
    g_autofree char *gcc = g_build_filename(prefix, "lib", "gcc", NULL);
    g_autofree char *clang = g_build_filename(prefix, "lib", "clang", NULL);
    allow(program, RUNNING);
    if (g_file_test(gcc, G_FILE_TEST_IS_DIR) || g_file_test(clang, G_FILE_TEST_IS_DIR))
        allow_prefix(prefix);
}

static bool add_rule(int set, Rule rule, uint64_t governed)
{
    rule.allowed_access &= governed;
    return syscall(SYS_landlock_add_rule, set, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

// `processes` is an open folder in /proc that may be read too.
static bool enforce(uint64_t governed, int processes)
{
    int set = new_rule_set(governed);
    bool added = set >= 0 && add_rule(set, (Rule){READING, processes}, governed);
    for (guint i = 0; added && i < rules->len; i++)
        added = add_rule(set, g_array_index(rules, Rule, i), governed);
    return added && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_landlock_restrict_self, set, 0) == 0 && close(set) == 0;
}

bool os_confine(const char *const readable[], OsError *error)
{
    rules = g_array_new(false, false, sizeof(Rule));
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++) allow_prefix(prefixes[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(system_files); i++) allow(system_files[i], RUNNING);
    for (; *readable; readable++) allow(*readable, RUNNING);
    allow("/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
    allow_compiler();

    // Files that the user's shell has left open must not be handed on either.
    confined = close_range(3, ~0U, CLOSE_RANGE_CLOEXEC) == 0 &&
               enforce(READING, open("/proc", O_PATH | O_CLOEXEC));
    return confined || os_fail(error, "Landlock has refused: %s.", strerror(errno));
}

bool os_is_confined(void)
{
    return confined;
}

// Root keeps only the right to pass through other users' folders, where Pulka itself may lie.
static bool drop_privileges(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct had[2] = {0};
    if (syscall(SYS_capget, &header, had) != 0) return false;
    uint32_t kept = had[0].effective & (1U << CAP_DAC_OVERRIDE | 1U << CAP_DAC_READ_SEARCH);
    struct __user_cap_data_struct left[2] = {{.effective = kept, .permitted = kept}};
    return syscall(SYS_capset, &header, left) == 0;
}

bool os_confine_new_program(bool is_tool)
{
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGEST_SCRATCH, LARGEST_SCRATCH});
    // AddressSanitizer reads about its own process. The folder stays open, or Linux could make it
    // anew, without the rule.
    return enforce(EVERYTHING, open("/proc/self", O_PATH)) && drop_privileges() &&
           os_filter_apply(is_tool ? &tool_filter : &game_filter);
}
