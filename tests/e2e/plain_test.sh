# Plain C programs, which have a main: in the terminal, and in a check.

source "$(dirname "$0")/harness.sh"

CASES=$(cd "$(dirname "$0")" && pwd)
shopt -s extglob

# write_program [FILE] <BODY: the body of main starts at line 6.
write_program() {
    { printf '#include <%s.h>\n' stdio stdlib time unistd && echo 'int main(int argc, char **argv) {' &&
        cat && echo '}'; } >"${1:-привет.c}"
}

# with_input TEXT ARGUMENTS...
with_input() {
    printf '%b' "$1" >"$TEST/in"
    run bash -c 'exec "${@:2}" <"$1"' - "$TEST/in" "$PULKA" "${@:2}"
}

# write_check <BODY: lesson 1 gets it as its only task.
write_check() {
    { printf '#include <pulka/check_console.h>\n#include <string.h>\nTask(1, "It talks", .runs = 2) {\n' &&
        cat && echo '}'; } >"$CHECKS/check.c"
}

test_new_starts_a_plain_program() {
    pulka new quiz --plain
    with_input 'Анна Мария\n' run quiz
    expect_status 0
    expect_same "$(<"$TEST/out")" "What is your name? Hello, Анна Мария!"
    expect_same "$(<"$TEST/err")" ""
    pulka new other --plain --from 1
    expect_status 2
}

test_it_has_its_arguments_streams_files_and_status() {
    write_program <<'END'
int a, b;
if (scanf("%d %d", &a, &b) != 2) return 9;
for (int i = 0; i < argc; i++) printf("[%s]", argv[i]);
fprintf(stderr, "sum %d", a + b);
FILE *file = fopen("log.txt", "a");
fputs("once\n", file);
fclose(file);
usleep(1);
return system("exit 0") + 42;
END
    with_input '3\r\n4' run привет.c -n 'two words' --seed ''
    expect_status 42
    expect_same "$(<"$TEST/out")" "[./привет][-n][two words][--seed][]"
    expect_same "$(<"$TEST/err")" "sum 7"
    expect_same "$(<log.txt)" once
    with_input '1 1' run --seed 3 привет.c -- --help
    expect_out "[./привет][--help]"
}

test_a_macro_is_worked_out_once_and_a_module_may_draw_and_test_itself() {
    printf '%s\n' '#include <stdio.h>' 'void Draw(int n) { printf("%d ", n); }' \
        '#ifdef TEST' 'int main(void) { Draw(1); }' '#endif' >board.c
    printf '%s\n' '#include <stdlib.h>' '#define NEXT code[at++]' 'void Draw(int n);' 'int main(void) {' \
        'int code[] = {0, 1}, at = 0, *cell = malloc(8); cell[0] = cell[1] = 0;' \
        'cell[NEXT] += 5; Draw(at); Draw(cell[0]); free(cell); }' >machine.c
    pulka run machine.c
    expect_same "$(<"$TEST/out")" "1 5 "
}

test_a_game_takes_no_arguments() {
    pulka run 1 extra
    expect_status 2
    expect_err 'has no use for "extra"'
}

test_mistakes_are_told_at_their_line_after_what_was_printed() {
    local words code
    while IFS='|' read -r words code; do
        write_program <<<$'printf("so far");\n'"$code"
        pulka run привет.c
        expect_status 1
        expect_same "$(<"$TEST/out")" "so far"
        expect_err "привет.c:7: "
        expect_err "$words"
    done <<'END'
a goes from 0 to 2|int a[3] = {0}; return a[argc + 2];
past the end|int *p = malloc(8); p[argc + 1] = 1; free(p);
does not fit in an int,|int n = 2147483647; return n + argc;
p is NULL|int *p = NULL; return *p;
END
}

# try_rows FILE: the rows are in the form of plain_faults.txt.
try_rows() {
    local row kind words code line said wrong=
    while IFS= read -r row; do
        [[ $row =~ ^([a-z]+)\ \|\ ?([^|]*)\ \|\ (.*) ]] || continue
        kind=${BASH_REMATCH[1]} words=${BASH_REMATCH[2]} code=${BASH_REMATCH[3]//\\n/$'\n'}
        [[ $code == *@* ]] || code=${code/#?(^)/&@}
        [[ $code == ^* ]] || code=$'^int main(int argc, char **argv) {\n'$code$'\n}'
        { printf '#include <%s.h>\n' stdio stdlib string stdbool math && echo "${code#^}"; } >marked
        line=$(grep -n @ marked) && sed 's/@//; s/\\x5c/\\/' marked >привет.c
        with_input '' run привет.c
        said=$(<"$TEST/err")
        case $kind in
        fine) [[ $STATUS == 0 && -z $said ]] ;;
        leak | slip) [[ $said == *"привет.c:${line%%:*}: "*"$words"* && ($kind == slip || $STATUS == 0) ]] ;;
        *) [[ $said == *"привет.c:${line%%:*}: "*"$words"* && $STATUS == 1 ]] ;;
        esac || wrong+=$'\n'"$row -> $STATUS $said"
    done <"$1"
    expect_same "$wrong" ""
}

test_unset_values_texts_files_and_leaks() {
    try_rows "$CASES/plain_faults.txt"
}

test_advice_is_about_plain_c() {
    try_rows "$CASES/plain_mistakes.txt"
}

test_an_error_shows_the_values_on_its_line() {
    write_program <<'END'
struct { int n[2]; char name[9]; } list[2] = {{{5, 6}, "ab"}}, *p = list, *none = NULL;
double later[3]; later[0] = 2.5;
printf("argv %s %f", list[0].name, p->n[argc] / (argc - 1) + !none + *later);
END
    pulka run привет.c
    expect_same "$(sed -n 's/^        //p' "$TEST/err")" 'list[0].name = "ab"
p->n[argc] = 6
argc = 1
none = NULL
later = {2.5, ?, ?}'
    printf '#include <pulka.h>\nInteger lives = 3;\nvoid Draw(Real dt) { WriteLn(lives / (lives - 3)); }\n' >game.c
    pulka trace game.c
    expect_err "lives = 3"
}

test_a_check_can_ask_for_no_leaks() {
    write_program "$LESSON" <<<$'static char *kept;\nkept = malloc(5);'
    write_check <<<'RequireEnd(0);'
    pulka check 1
    expect_status 0
    write_check <<<'RequireNoLeaks();'
    pulka check 1
    expect_status 1
    expect grep -q 'lesson.c:7: memory that this line asks for is never freed' "$TEST/out" "$TEST/err"
    write_program "$LESSON" <<<'free(malloc(5));'
    pulka check 1
    expect_status 0
}

test_all_the_files_of_a_program_are_watched() {
    printf '#include <stdlib.h>\ntypedef struct { int size; } Box;\nBox *new_box(void);\n' >box.h
    printf '#include "box.h"\nBox *new_box(void) { return malloc(sizeof(Box)); }\n' >box.c
    printf '#include "box.h"\nint main(int argc, char **argv) { Box *box = new_box();\nreturn argc > 1 ? box->size : 0; }\n' >main.c
    pulka run main.c
    expect_err "box.c:2: memory that this line asks for"
    pulka run main.c size
    expect_err "main.c:3: box->size is used here before"
}

test_a_program_without_main_is_told_so() {
    printf '#include <stdio.h>\nint mian(void) { return 0; }\n' >hello.c
    pulka run hello.c
    expect_status 1
    expect_err "there is no main"
}

test_it_has_no_picture_and_needs_no_export() {
    write_program <<<'return 0;'
    pulka trace привет.c
    expect_err "runs in the terminal"
    pulka export привет.c --to linux
    expect_status 2
    expect_err "gcc -Wall"
}

test_ctrl_c_tells_where_an_endless_loop_was() {
    write_program <<<$'fputs("started", stderr);\nfor (;;) {}'
    launch env --default-signal=INT "$PULKA" run привет.c
    eventually err_has started
    kill -INT -- "-$PID"
    finish
    expect_status 130
    expect_err "when Ctrl-C stopped it"
    expect nothing_is_left
}

test_a_check_talks_to_it_and_leaves_the_disk_alone() {
    write_program "$LESSON" <<'END'
char name[20];
FILE *given = fopen(argv[1], "r"), *saved = fopen("saved.txt", "w");
if (fscanf(given, "%19s", name) != 1 || fopen("README.md", "r")) return 1;
printf("\033[1mHELLO,\033[0m   %s!\n\nNumbers: ", name);
sleep(1000);
for (clock_t end = clock() + CLOCKS_PER_SEC; clock() < end;) {}
int sum = rand() == 1804289383 ? 0 : 1;
for (int n; scanf("%d", &n) == 1;) fprintf(stderr, "Sum: %d.\n", sum += n);
fprintf(saved, "%d", sum);
fclose(given);
fclose(saved);
return 3;
END
    write_check <<'END'
UseArguments("name.txt");
UseFile("name.txt", "Мир");
UseNoFile("README.md");
Require(Says(AllPrinted(), "bye|hello мир") && !Says(AllPrinted(), "hell"), "no greeting");
Require(LineCount(AllPrinted()) == 2 && !strcmp(LineOf(AllPrinted(), 1), "Numbers:"), "wrong lines");
TypeLine(40 + RunNumber());
TypeLine(-2);
Require(HasNumber(Reply(), 38 + RunNumber()) && !HasNumber(Reply(), 40) && !HasEnded(), "no sum");
Require(!strcmp(LabelledLine("Sum: 1\n  SUM so far:  -2: x \nSummer: 3\nA sum: 4", "sum"), "-2: x"), "no label");
Require(!strcmp(LabelledLine("Sum 1", "sum"), "1") && !LabelledLine("A sum: 4", "sum"), "wrong label");
EndInput();
RequireEnd(3);
Require(HasNumber(WrittenFile("saved.txt"), 38 + RunNumber()) && !WrittenFile("name.txt"), "no file");
END
    pulka check 1
    expect_status 0
    expect test ! -e "${LESSON%/*}/saved.txt"
}

test_a_check_never_hangs_and_shows_the_terminal() {
    write_check <<<'TypeLine("abc"); TypeLine("def"); if (RunNumber() > 0) EndInput(); RequireEnd(0);'
    local words code
    while IFS='|' read -r words code; do
        write_program "$LESSON" <<<"$code"
        pulka check 1
        expect_status 1
        [[ $(cat "$TEST/out" "$TEST/err" | tr -s ' \n' ' ') == *$words* ]] || fail "$code: no \"$words\""
    done <<'END'
lesson.c:6: the program waits for more input|while (getchar() != EOF) {}
lesson.c:6: this goes on printing*If scanf meets|int n; while (scanf("%d", &n) != 1) printf("%999s\n", "A number, please");
should read another line: "def".*Name? abc|printf("Name? "); return getchar() - 'a';
ends with the status 5|for (int i = 0; i < 8; i++) getchar(); return 5;
END
    write_check <<<'EndInput(); RequireEnd(0);'
    write_program "$LESSON" <<<"while (getchar() != 'q') printf(\"%999s\", \"\");"
    pulka check 1
    expect grep -qz 'The.*input.*has.*ended' "$TEST/out" "$TEST/err"
}

test_the_lessons_of_plain_c_compile_without_warnings_as_shipped_and_solved() {
    pulka init "$TEST/all"
    cd "$TEST/all"
    local lesson file
    for lesson in lessons/2[5-9]_* lessons/3?_*; do
        [[ -d $lesson ]] || continue
        expect grep -q -e 'gcc -Wall' "$lesson/README.md"
        pulka prove "${lesson#*/}" --unpack "$TEST/$lesson"
        expect_status 0
        for file in "$lesson"/*.c $(find "$TEST/$lesson" -path '*/solution*.c'); do
            expect gcc -Wall -Werror -I"$lesson" -I"$ROOT/include" -S "$file" -o /dev/null
        done
    done
}

test_a_lesson_of_several_files_is_solved_made_marked_and_reset() {
    local lesson=lessons/31_four_in_a_row
    pulka init "$TEST/all"
    cd "$TEST/all"
    git init -q --template= && commit
    pulka solution 31 4
    expect_out "In robot.h"
    pulka prove 31 --unpack "$TEST/answers"
    pulka prove 31 --pack "$TEST/answers"
    expect git diff --quiet
    cp "$TEST"/answers/task4/solution/* $lesson
    expect env -u MAKEFLAGS make -s -C $lesson
    expect grep -q 'X wins' <($lesson/four <<<253245r)

    mkdir "$TEST/class"
    cp -R "$TEST/answers/task2/solution" "$TEST/class/Anna"
    pulka check 31 --class "$TEST/class" --unconfined
    expect_out " 12.. "
    expect_no_out candidates

    pulka reset 31
    expect git diff --quiet
    expect test -s $lesson/backups/1-board.c -a -s $lesson/backups/1-Makefile -a -s $lesson/robot.c
}

has_own_window() { WINDOW=$(xdotool search --onlyvisible --name 'My Pulka'); }

test_a_program_opens_a_window_of_its_own() {
    pulka init "$TEST/all"
    cd "$TEST/all"
    use_display
    launch "$PULKA" run 32
    eventually has_own_window
    eventually window_shows 5 5 11152E
    close_window
    expect_status 0
    expect_quiet
}

run_tests "$@"
