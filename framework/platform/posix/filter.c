#include "platform/posix/filter.h"

#include "platform/file.h"
#include "platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

enum {
    MOST_INSTRUCTIONS = 512,
    OWN_ID = 0x7A5A5A5A, // stands for the id of the process, until that is known
};

// These act on the process itself or on what it has open, or else Landlock judges them.
static const char harmless[] =
    "read readv pread64 write writev pwrite64 lseek _llseek close ftruncate dup dup2 dup3 "
    "stat lstat fstat newfstatat statx stat64 lstat64 fstat64 fstatat64 access faccessat "
    "faccessat2 readlink readlinkat getdents64 getcwd chdir umask execve "
    "brk munmap mremap mprotect madvise "
    "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigsuspend sigaltstack restart_syscall "
    "setitimer getitimer alarm pause nanosleep clock_nanosleep poll ppoll select pselect6 "
    "clock_gettime clock_gettime64 clock_getres gettimeofday time times getrusage "
    "getpid getppid getpgrp gettid getuid geteuid getgid getegid uname sysinfo getrandom "
    "getrlimit ugetrlimit setrlimit sched_yield sched_getaffinity "
    "futex set_tid_address set_robust_list rseq arch_prctl set_thread_area exit exit_group";

static const char for_tools[] = "fork vfork clone wait4 waitid pipe pipe2 mmap mmap2";

// A call that is allowed when (argument & mask) == value.
typedef struct {
    const char *calls;
    unsigned argument;
    uint32_t mask, value;
} Condition;

static const Condition conditions[] = {
    // Before Linux 6.2, Landlock lets a file be emptied by an open that does not ask to write.
    {"open", 1, O_TRUNC, 0},
    {"open", 1, O_ACCMODE, O_WRONLY},
    {"open", 1, O_ACCMODE, O_RDWR},
    {"openat", 2, O_TRUNC, 0},
    {"openat", 2, O_ACCMODE, O_WRONLY},
    {"openat", 2, O_ACCMODE, O_RDWR},
    // Its other commands lock files, and have signals sent to other processes.
    {"fcntl fcntl64", 1, ~3U, F_DUPFD}, // and F_GETFD, F_SETFD and F_GETFL
    {"fcntl fcntl64", 1, ~0U, F_DUPFD_CLOEXEC},
    {"prlimit64", 0, ~0U, 0},
};

static const Condition game_conditions[] = {
    {"clone", 0, CLONE_THREAD, CLONE_THREAD},
    // These two kinds of memory would not count towards its limit.
    {"mmap mmap2", 3, MAP_SHARED | MAP_GROWSDOWN, 0},
};

// Without `comparison`, whatever the arguments. A call that this processor lacks is passed over.
static bool allow(scmp_filter_ctx rules, const char *calls, const struct scmp_arg_cmp *comparison)
{
    g_auto(GStrv) names = g_strsplit(calls, " ", 0);
    for (char **name = names; *name; name++) {
        int call = seccomp_syscall_resolve_name(*name);
        if (call >= 0 &&
            seccomp_rule_add_array(rules, SCMP_ACT_ALLOW, call, comparison != NULL, comparison) < 0)
            return false;
    }
    return true;
}

static bool allow_when(scmp_filter_ctx rules, const Condition *rows, size_t count)
{
    for (const Condition *row = rows; row < rows + count; row++)
        if (!allow(rules, row->calls,
                   &SCMP_CMP(row->argument, SCMP_CMP_MASKED_EQ, row->mask, row->value)))
            return false;
    return true;
}

// So that abort and a failed assert work as they do elsewhere.
static bool allow_abort(scmp_filter_ctx rules)
{
    return seccomp_rule_add(rules, SCMP_ACT_ALLOW, SCMP_SYS(tgkill), 2,
                            SCMP_A0(SCMP_CMP_EQ, OWN_ID), SCMP_A2(SCMP_CMP_EQ, SIGABRT)) == 0;
}

bool os_filter_make(OsFilter *filter, bool for_tool, OsError *error)
{
    OsScratch file;
    if (!os_scratch_open(&file, NULL, 0, error)) return false;
    scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    // As a tree and not a list, which Linux takes far longer over at each start of a program.
    bool made = rules && seccomp_attr_set(rules, SCMP_FLTATR_CTL_OPTIMIZE, 2) == 0 &&
                allow(rules, harmless, NULL) && allow_abort(rules) &&
                allow_when(rules, conditions, G_N_ELEMENTS(conditions)) &&
                (for_tool ? allow(rules, for_tools, NULL)
                          : allow_when(rules, game_conditions, G_N_ELEMENTS(game_conditions))) &&
                seccomp_export_bpf(rules, file.handle) == 0;
    filter->code = made ? os_read_file(file.path, MOST_INSTRUCTIONS * sizeof(struct sock_filter),
                                       &filter->size, error)
                        : NULL;
    seccomp_release(rules);
    os_scratch_close(&file);
    return filter->code || os_fail(error, "This Linux cannot filter system calls with seccomp.");
}

bool os_filter_apply(const OsFilter *filter)
{
    struct sock_filter code[MOST_INSTRUCTIONS];
    struct sock_fprog program = {(unsigned short)(filter->size / sizeof *code), code};
    memcpy(code, filter->code, filter->size);
    for (int i = 0; i < program.len; i++)
        if (code[i].k == OWN_ID) code[i].k = (uint32_t)getpid();
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}
