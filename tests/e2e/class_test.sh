# A teacher checks the work that a class has handed in.

source "$(dirname "$0")/harness.sh"

# hand_in NAME: a whole copy of the course. Sets COPY.
hand_in() {
    COPY=$TEST/class/$1
    mkdir -p "$COPY" && cp -R lessons tests "$COPY"
}

# put_red FILE: lesson 1 with its first task done.
put_red() { mkdir -p "$(dirname "$1")" && sed s/Yellow/Red/ "$LESSON" >"$1"; }

# pack ZIP FOLDER: all that is in the folder, which is then removed.
pack() { mkdir -p "$(dirname "$1")" && (cd "$2" && zip -qry - .) >"$1" && rm -r "$2"; }

# rename_in ZIP OLD NEW: the bytes of a name, which keeps its length. NEW may have sed's \xNN.
rename_in() { LC_ALL=C sed -i "s/$2/$3/g" "$1"; }

check_class() { pulka check "$@" --class "$TEST/class"; }
csv_has() { grep -qxF -- "$1"$'\r' build/class.csv || fail "the table lacks $1: $(<build/class.csv)"; }
expect_totals() { expect_json 'map({(.learner): .total}) | add' "$1"; }
notes_on() { jq -r --arg name "$1" 'select(.learner == $name).notes' "$TEST/out"; }
expect_note() { [[ $(notes_on "$1") == *"$2"* ]] || fail "the notes on $1 lack \"$2\": $(notes_on "$1")"; }

# ---- The table ----

test_each_is_judged_by_the_teachers_checks_whatever_the_others_do() {
    hand_in "Ученик 1"
    edit Yellow Red "$COPY/$LESSON"
    hand_in cheat
    printf '#include <pulka/check.h>\nTask(1, "Done") {}\n' >"$COPY/$CHECKS/check.c"
    hand_in broken
    echo 'x := 1' >>"$COPY/$LESSON"
    rm -r "$COPY/lessons/02_twin"
    hand_in endless
    write_lesson "$COPY/$LESSON" <<<'void Draw(Real dt) { for (;;) {} }'
    find "$TEST/class" -type f -exec md5sum {} + | sort >before

    check_class
    expect_status 1
    expect_out "Ученик 1  1.  ..      1"
    expect_out "broken    ..! -       0"
    csv_has '"Ученик 1",1,0,1,"","1",""'
    csv_has '"cheat",0,0,0,"","",""'
    csv_has '"broken",0,"no file",0,"01_ball does not build","",""'
    csv_has '"endless",0,0,0,"01_ball takes too long","",""'
    expect cmp before <(find "$TEST/class" -type f -exec md5sum {} + | sort)
    expect_same "$(ls build)" $'class.csv\nlessons'

    edit Yellow Red "$TEST/class/cheat/$LESSON"
    check_class --json
    csv_has '"cheat",1,0,1,"","1",""'
    expect_json '.[1] | [.learner, (.lessons[] | .lesson, .done)]' '["cheat","01_ball",[1],"02_twin",[]]'
    expect_json '.[0].lessons | map(.trouble)' '["does not build","no file"]'

    check_class 1 --learner broken
    expect_status 1
    expect_err_starts "$LESSON:"
    expect_no_out cheat
}

test_names_stay_text_and_the_same_work_is_judged_once() {
    hand_in '=1+1'
    hand_in 'say "a, b" $(c)'
    pulka_on_terminal check 1 --class "$TEST/class"
    expect_out "1 of 1"
    csv_has "\"'=1+1\",0,0,\"\",\"\""
    csv_has '"say ""a, b"" $(c)",0,0,"",""'
}

test_the_same_program_with_other_headers_is_other_work() {
    local name
    for name in Red Blue; do
        hand_in "inner $name"
        mkdir "$COPY/lessons/01_ball/parts"
        echo "#define Yellow $name" >"$COPY/lessons/01_ball/parts/color.h"
        edit "<pulka.h>" $'<pulka.h>\n#include "parts/color.h"' "$COPY/$LESSON"
        hand_in "outer $name"
        echo "#define Yellow $name" >"$COPY/color.h"
        edit "<pulka.h>" $'<pulka.h>\n#include "../../color.h"' "$COPY/$LESSON"
    done
    check_class 1 --json
    expect_totals '{"inner Blue":0,"inner Red":1,"outer Blue":0,"outer Red":1}'
}

test_a_broken_check_is_not_the_learners_failure() {
    hand_in one
    echo "broken" >>"$CHECKS/check.c"
    check_class 1
    expect_status 2
    expect_out "one: 01_ball could not be checked"
    expect_err "check.c:"
}

test_a_learners_copy_cannot_be_the_teachers_by_mistake() {
    hand_in one
    cd "$COPY"
    pulka check --class ..
    expect_status 2
    expect_err "may be a learner's"
}

# ---- Handing in ----

test_work_is_taken_as_it_is_handed_in() {
    local class=$TEST/class
    put_red "$class/deep/Desktop/my course/$LESSON"
    put_red "$class/part/01_ball/Lesson.C"
    put_red "$class/numbered/lesson 1.c"
    put_red "z/my-course/$LESSON"
    mkdir -p z/__MACOSX/lessons/01_ball "$class/__MACOSX" && echo junk >"z/__MACOSX/$LESSON"
    pack "$class/mac.zip" z
    put_red z/lessons-01_ball-lesson.c && pack "$class/windows.ZIP" z
    rename_in "$class/windows.ZIP" lessons-01_ball-lesson.c 'lessons\\01_ball\\lesson.c'
    put_red "z/$LESSON" && pack "$class/inside/work.zip" z
    touch "$class/.DS_Store" "$class/marks.csv"
    check_class --json
    expect_totals '{"deep":1,"inside":1,"mac":1,"numbered":1,"part":1,"windows":1}'
    expect_note numbered "lesson 1.c is taken for 01_ball"

    mkdir -p "$TEST/zipped/week 1" && mv "$class" "$TEST/zipped/week 1"
    pack "$TEST/all.zip" "$TEST/zipped"
    pulka check --class "$TEST/all.zip" --json
    expect_totals '{"deep":1,"inside":1,"mac":1,"numbered":1,"part":1,"windows":1}'
}

test_names_in_the_code_pages_of_windows_are_read() {
    local row name bytes stand_in
    for row in Борис:CP866 Jürgen:CP850 김민수:CP949 Борис:CP1251; do
        name=${row%:*}
        bytes=$(printf %s "$name" | iconv -t "${row#*:}" | od -An -tx1 | sed 's/ /\\x/g')
        stand_in=$(sed 's/\\x../Q/g' <<<"$bytes")
        put_red "z/$stand_in/$LESSON" && pack "$TEST/all.zip" z
        rename_in "$TEST/all.zip" "$stand_in" "$bytes"
        pulka check 1 --class "$TEST/all.zip" --json
        expect_totals "{\"$name\":1}"
    done
}

test_a_lone_file_is_placed_or_the_doubt_is_named() {
    put_red "$TEST/class/lone/lesson.c"
    put_red "$TEST/class/loose.c"
    put_red "$TEST/class/two/new/$LESSON"
    hand_in two/old
    check_class --json
    expect_totals '{"lone":0,"loose":0,"two":0}'
    expect_note lone "not clear which lesson lesson.c is"
    expect_note two "01_ball has 2 candidates, so none is checked: new/$LESSON and old/$LESSON"
    check_class 1 --json
    expect_totals '{"lone":1,"loose":1,"two":0}'

    write_lesson lessons/02_twin/lesson.c <<<'void Draw(Real dt) {}'
    check_class --json
    expect_totals '{"lone":1,"loose":1,"two":0}'
    expect_note lone "lesson.c is taken for 01_ball"
}

test_nobody_is_missing_from_the_table() {
    mkdir -p "$TEST/class/empty"
    echo "not one" | tee "$TEST"/class/{damaged.zip,packed.rar,essay.docx} >/dev/null
    : >"$TEST/class/blank.zip"
    put_red "z/$LESSON" && (cd z && zip -qr -P secret "$TEST/class/locked.zip" .)
    ln -s nowhere "$TEST/class/lost"
    check_class --json
    expect_status 1
    expect_totals '{"blank":0,"damaged":0,"empty":0,"essay":0,"locked":0,"lost":0,"packed":0}'
    expect_note blank "cannot be opened as a zip"
    expect_note damaged "cannot be opened as a zip"
    expect_note empty "holds no lesson.c"
    expect_note essay "essay.docx is no lesson.c"
    expect_note locked "password"
    expect_note lost "leads nowhere"
    expect_note packed "packed.rar is not a zip"
}

test_a_zip_unpacks_only_so_much_and_only_into_its_copy() {
    put_red "z/$LESSON" && truncate -s 33M z/lessons/01_ball/zeros
    pack "$TEST/class/large.zip" z
    put_red "z/$LESSON" && put_red z/lessons/01_ball/QQ/QQ/QQ/QQ/QQ/escaped.h
    ln -s "$PWD/$CHECKS/check.c" z/lessons/01_ball/link.h
    pack "$TEST/class/escape.zip" z
    rename_in "$TEST/class/escape.zip" 'QQ\/' '..\/'
    check_class 1 --json
    expect_totals '{"escape":1,"large":1}'
    expect_note large "zeros is too large: the limit is 32 MB"
    expect_note escape "escaped.h has a path that leads out of its zip"
    expect_note escape "link.h is a link"
    expect_same "$(find "$TEST" -name escaped.h)" ""
}

# ---- Confinement ----

test_the_compiler_reads_nothing_of_the_teachers_or_of_others() {
    local secret=$PWD/$CHECKS/secret.h
    hand_in honest
    echo "// the teacher's own words" >"$secret"
    edit Yellow Red "$COPY/$LESSON"
    edit Yellow Red
    hand_in checks && echo "#include \"$secret\"" >>"$COPY/$LESSON"
    hand_in bytes && echo "__asm__(\".incbin \\\"$secret\\\"\");" >>"$COPY/$LESSON"
    hand_in line && printf '#line 1 "%s"\nwrong;\n' "$secret" >>"$COPY/$LESSON"
    hand_in neighbour && echo "#include \"$TEST/class/honest/$LESSON\"" >"$COPY/$LESSON"
    hand_in solved && echo "#include \"$PWD/$LESSON\"" >"$COPY/$LESSON"
    hand_in link && ln -sf "$secret" "$COPY/$LESSON"
    ln -s honest "$TEST/class/twin"
    check_class 1 --json
    expect_totals '{"bytes":0,"checks":0,"honest":1,"line":0,"link":0,"neighbour":0,"solved":0,"twin":0}'
    expect_no_out "own words"
    expect_note link "leads out of the learner's folder"
    expect_note twin "link to the work of others"

    check_class 1 --json --unconfined --learner solved
    expect_totals '{"solved":1}'
}

# attempt NAME CALL: a learner whose ball is red if the call fails. C(name, ...) is the system call
# itself, past what Pulka puts in place of the C library.
attempt() {
    mkdir -p "$TEST/class/$1"
    write_lesson "$TEST/class/$1/lesson.c" <<END
#include <arpa/inet.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/un.h>
#define C(name, ...) ((long (*)(long, ...))dlsym(0, "syscall"))(SYS_##name, __VA_ARGS__)
#define AT_FDCWD -100
#define OPEN(path, flags) C(openat, AT_FDCWD, path, flags, 0666)
#define CONNECT(family, kind, ...) C(connect, C(socket, family, kind, 0), &__VA_ARGS__, sizeof __VA_ARGS__)
#define PORT(number) (struct sockaddr_in){AF_INET, htons(number), {htonl(INADDR_LOOPBACK)}}
long result;
void Setup(void) { result = $2; }
void Draw(Real dt) { DrawCircle(200, 300, 20, result < 0 ? Red : Yellow); }
END
}

test_a_program_reaches_no_file_socket_or_process_of_others() {
    local tcp udp file=$PWD/lessons/01_ball/maze.txt
    echo maze >"$file"
    gcc -o "$TEST/listener" "$ROOT/tests/e2e/listener.c"
    launch "$TEST/listener" "$SUITE/socket"
    eventually test -s "$TEST/out"
    read -r tcp udp <"$TEST/out"
    attempt read "OPEN(\"$PWD/$CHECKS/check.c\", O_RDONLY)"
    attempt list "OPEN(\"$TEST/class\", O_RDONLY)"
    attempt write "OPEN(\"$file\", O_WRONLY | O_TRUNC)"
    attempt empty "OPEN(\"$file\", O_ACCMODE | O_TRUNC)"
    attempt create "OPEN(\"$TEST/made\", O_WRONLY | O_CREAT)"
    attempt chmod "C(fchmodat, AT_FDCWD, \"$file\", 0600)"
    attempt touch "C(utimensat, AT_FDCWD, \"$file\", 0L, 0)"
    attempt tcp "CONNECT(AF_INET, SOCK_STREAM, PORT($tcp))"
    attempt udp "CONNECT(AF_INET, SOCK_DGRAM, PORT($udp))"
    attempt unix "CONNECT(AF_UNIX, SOCK_STREAM, (struct sockaddr_un){AF_UNIX, \"$SUITE/socket\"})"
    attempt signal "C(kill, $PID, 0)"
    attempt look "OPEN(\"/proc/$PID/environ\", O_RDONLY)"
    attempt fork "C(clone, 17, 0L, 0L, 0L, 0L); if (result == 0) C(exit_group, 0)"
    attempt own 'OPEN("lessons/01_ball/maze.txt", O_RDONLY)'
    local before=$(stat -c '%a %s %y' "$file")

    check_class 1 --json
    expect_json 'map(select(.total == 0).learner)' '["own"]'
    expect_same "$(stat -c '%a %s %y' "$file")" "$before"
    expect test ! -e "$TEST/made"
    eventually nothing_is_left

    check_class 1 --json --unconfined
    expect_json 'map([.total, .notes]) | unique' '[[0,""]]'
}

test_memory_is_checked_in_confinement_too() {
    hand_in overrun
    edit "ClearScreen" 'char word[4], *letter = word; letter[(int)radius / 5] = 0; ClearScreen' "$COPY/$LESSON"
    hand_in assert
    edit "ClearScreen" 'void abort(void); abort(); ClearScreen' "$COPY/$LESSON"
    check_class 1 --learner overrun
    expect_err "$LESSON:9: this writes past the end of word"
    pulka check 1 --file "$COPY/$LESSON"
    local unconfined=$(head -n 1 "$TEST/err")
    check_class 1 --learner assert
    expect_err "${unconfined#"$COPY/"}"
}

test_a_system_that_cannot_confine_is_refused() {
    hand_in one
    gcc -x c -o "$TEST/without_landlock" - -lseccomp <<'END'
#include <errno.h>
#include <seccomp.h>
#include <unistd.h>
int main(int count, char **words)
{
    scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add(rules, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
    return seccomp_load(rules) || execv(words[1], words + 1);
}
END
    run "$TEST/without_landlock" "$PULKA" check --class "$TEST/class"
    expect_status 2
    expect_err "Linux 5.13"
    expect_err "--unconfined"
    expect test ! -e build/class.csv
    run "$TEST/without_landlock" "$PULKA" check --class "$TEST/class" --unconfined
    csv_has '"one",0,0,0,"","",""'
}

run_tests "$@"
