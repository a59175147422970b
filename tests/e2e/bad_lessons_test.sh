# Whatever a lesson does, check and trace report it with its place, and leave no process behind.

source "$(dirname "$0")/harness.sh"

reported_by() {
    TEST=$TEST/$1
    mkdir "$TEST"
    ln -s ../sessions "$TEST/sessions"
    pulka "$1" 1
    expect_status 1
    expect_err_starts "$LESSON:$2"
    expect_err "$3"
    eventually nothing_is_left
}

# reported LINE WORDS <CODE. The two commands go side by side, because some of these take seconds.
reported() {
    write_lesson
    reported_by check "${1:+$1: }" "$2" &
    local check=$!
    (reported_by trace "${1:+$1: }" "$2")
    wait "$check"
}

# The same for statements in Draw, which stand on line 6.
reported_in_draw() {
    reported "$1" "$2" <<END
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
void Draw(Real dt) { $3 }
END
}

test_it_does_not_compile() { reported_in_draw 6 "nothing called speed" 'speed = 1;'; }
test_it_has_no_draw() { reported 1 "no Draw procedure" <<<'void Paint(Real dt) {}'; }
test_it_calls_what_is_never_defined() { reported_in_draw "" Jump 'void Jump(void); Jump();'; }
test_it_uses_null() { reported_in_draw 6 NULL 'Integer *p = NULL; *p = 1;'; }
test_it_crashes_in_the_library() { reported_in_draw 6 "not its own" 'puts((char *)0x12345678);'; }
test_it_goes_past_an_array() { reported_in_draw 6 "3" 'Real a[3]; Integer i = 3; a[i] = 0;'; }
test_it_divides_by_zero() { reported_in_draw 6 "by zero" 'Integer n = 0; WriteLn(1 / n);'; }
test_it_overflows() { reported_in_draw 6 overflow 'Integer n = 100000; WriteLn(n * n);'; }
test_it_draws_at_nan() { reported_in_draw 6 NaN 'DrawPoint(sqrt(-dt), 0, Red);'; }
test_it_recurses_without_end() { reported_in_draw 6 "calls itself" 'Draw(dt);'; }
test_it_exits_with_a_failure() { reported_in_draw 6 "ended itself with exit(3)" 'exit(3);'; }
test_it_exits_at_once() { reported_in_draw 6 "ended itself with exit(1)" '_Exit(1);'; }
test_it_aborts() { reported_in_draw 6 "stopped itself" 'abort();'; }
test_it_prints_without_end() { reported_in_draw 6 "MB of text" 'for (;;) puts("again and again");'; }
test_it_writes_without_end() { reported_in_draw 6 "never end" 'for (;;) WriteAt(1, 1, Red, dt);'; }
test_it_draws_sprites_without_end() {
    reported_in_draw 6 "never end" 'for (;;) DrawSprite(1, 1, "bat.png");'
}
test_it_draws_without_end() { reported_in_draw 6 "never end" 'for (;;) DrawPoint(1, 1, Red);'; }
test_it_eats_memory() { reported_in_draw 6 "its memory" 'for (;;) *(char *)malloc(1 << 20) = 1;'; }
test_it_sleeps() { reported_in_draw 6 "never wait" 'sleep(1);'; }
test_it_forks() { reported_in_draw 6 "fork" 'if (fork() == 0) for (;;) pause();'; }
test_it_gives_a_command() { reported_in_draw 6 "cannot use system" 'system("pause");'; }
test_it_starts_a_program() {
    reported_in_draw 6 "stopped itself" 'int vfork(void); if (!vfork()) execlp("sleep", "", "600", NULL); abort();'
}
test_it_opens_a_file_behind_the_records() {
    reported_in_draw 6 "Use fopen" 'int open(const char *, int, ...); open("a.txt", 65, 0600);'
}
test_it_never_closes_its_files() { reported_in_draw 6 "fclose" 'for (;;) fopen("a.txt", "a");'; }
test_it_writes_a_file_without_end() {
    reported_in_draw 6 "64 MB" 'static char b[99999]; FILE *f = fopen("a", "w"); for (;;) fwrite(b, 1, sizeof b, f);'
}
test_it_overruns_a_type_of_any_name() {
    reported_in_draw 6 "past the end" 'struct enemy { int hp; } *e = malloc(3 * sizeof *e); e[3].hp = 1;'
}

# A busy machine may stop these by the clock, before their line is known.
test_it_loops_for_ever() { reported_in_draw "" "Draw must finish" 'for (;;) {}'; }
test_it_waits_for_ever() { reported_in_draw "" "does not come to an end" 'for (;;) pause();'; }

test_it_scribbles_over_its_stack() {
    reported_in_draw 6 "past the end of a" 'char a[8]; volatile size_t n = 400; memset(a, 0x55, n);'
}

test_it_scribbles_over_the_heap() {
    reported_in_draw 6 "before the start" 'for (char *p = malloc(8);; p--) *p = 0x55;'
}

test_it_crashes_in_setup() {
    reported 2 "Random(0)" <<<$'void Setup(void) { Random(0); }\nvoid Draw(Real dt) {}'
}

test_killing_the_checker_kills_the_lesson() {
    write_lesson <<'END'
#include <unistd.h>
int symlink(const char *, const char *);
void Draw(Real dt) { symlink(".", "started"); for (;;) pause(); }
END
    launch "$PULKA" check 1
    eventually test -e started
    kill -KILL "$PID"
    finish
    eventually nothing_is_left
}

run_tests "$@"
