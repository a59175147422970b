#include "platform/tools/toolchain_flags.h"

// Sets of compilers and of kinds of module.
enum { GCC = 1 << COMPILER_GCC, CLANG = 1 << COMPILER_CLANG, BOTH = GCC | CLANG };
enum {
    GAMES = 1 << MODULE_GAME | 1 << MODULE_SANITIZED_GAME,
    ALL = GAMES | 1 << MODULE_CHECKS,
};

// clang-format off
static const struct {
    int compilers, kinds;
    const char *flags; // with blanks between them
    int first, last;   // the versions of clang that the row is for; 0 for no bound
} flag_rows[] = {
    {BOTH, ALL, .flags = "-c -pipe -O0 -g1 -fPIC"},
    // With 5, addr2line puts an included file's lines in the file that includes it.
    {BOTH, ALL, .flags = "-gdwarf-4"},

    // So that inline without static makes a procedure that can be called.
    {BOTH, ALL, .flags = "-fgnu89-inline"},

    // What is refused.
    {BOTH, ALL, .flags = "-Werror=implicit -Werror=int-conversion -Werror=incompatible-pointer-types"},
    {GCC, ALL, .flags = "-fmax-errors=1 -fdiagnostics-plain-output -fdiagnostics-column-unit=byte"},
    {CLANG, ALL, .flags = "-ferror-limit=1 -fno-caret-diagnostics -fno-color-diagnostics -fmessage-length=0"},
    // With these, clang takes and refuses what gcc does.
    {CLANG, ALL, .flags = "-Werror=gnu-folding-constant -Werror=unicode-whitespace -fno-builtin "
                          "-Werror=out-of-scope-function "
                          "-Wno-error=incompatible-pointer-types-discards-qualifiers"},

    // What is explained.
    {BOTH, ALL, .flags = "-Wunused-value -Waddress -Wparentheses -Wempty-body -Wfloat-conversion -Wshadow "
                         "-Wuninitialized -Wreturn-type -Wmisleading-indentation -Wformat"},
    {GCC, ALL, .flags = "-Wimplicit-fallthrough=5"},
    {CLANG, ALL, .flags = "-Wimplicit-fallthrough"},
    {GCC, GAMES, .flags = "-Wpedantic"}, // the only word that gcc has on a procedure inside a procedure

    // The range checks. An array at the end of a record is checked too.
    {BOTH, GAMES, .flags = "-fsanitize=" RANGE_CHECKS " -fno-sanitize-recover=all"},
    {GCC, GAMES, .flags = "-fsanitize=bounds-strict"},
    {CLANG, GAMES, .flags = "-fsanitize=array-bounds"},
    {CLANG, GAMES, .flags = "-fstrict-flex-arrays=3", .first = 16},
    {BOTH, 1 << MODULE_SANITIZED_GAME, .flags = "-fsanitize=address"},
    // The first run words a failed range check. The second need only stop there, which builds faster.
    {BOTH, 1 << MODULE_SANITIZED_GAME, .flags = "-fsanitize-undefined-trap-on-error"},

    // So that a forgetful program does the same on every run, and on every processor.
    {BOTH, GAMES, .flags = "-ftrivial-auto-var-init=zero -ffp-contract=off"},
    {CLANG, GAMES, .flags = "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang", .last = 15},
    // A huge local array overflows the stack and nothing else.
    {BOTH, GAMES, .flags = "-fstack-clash-protection -U_FORTIFY_SOURCE"},
};
// clang-format on

void toolchain_add_source(GStrvBuilder *command, const ToolchainJob *job, const char *include)
{
    g_strv_builder_add_many(command, "-std=c17", "-I", include, "-iquote", job->folder, "-x", "c",
                            job->source, NULL);
    if (job->define) g_strv_builder_add_many(command, "-D", job->define, NULL);
}

void toolchain_add_flags(GStrvBuilder *command, ModuleKind kind, int clang)
{
    for (size_t i = 0; i < G_N_ELEMENTS(flag_rows); i++) {
        if (!(flag_rows[i].compilers & (clang ? CLANG : GCC)) ||
            !(flag_rows[i].kinds & 1 << kind) || clang < flag_rows[i].first ||
            (flag_rows[i].last && clang > flag_rows[i].last))
            continue;
        g_auto(GStrv) flags = g_strsplit(flag_rows[i].flags, " ", 0);
        g_strv_builder_addv(command, (const char **)flags);
    }
}
