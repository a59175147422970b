#!/usr/bin/env bash
# Runs the test suites, as many at once as there are cores.
#
#   tests/run.sh                     everything: unit tests, tests/e2e, and each lesson's proofs
#   tests/run.sh core window 3       only these: a unit test, an e2e suite, a lesson
#   tests/run.sh build/tests/*_test  everything, with these unit tests, as `make test` asks
#
# A suite is a program that prints "ok - NAME" or "not ok - NAME" for each test, as TAP does.
# Its whole output is kept in build/test-logs.

set -uo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.." || exit 2

readonly SUITE_SECONDS=600 LOGS=build/test-logs
export CMOCKA_MESSAGE_OUTPUT=tap
suites=() passed=0 failed=0 skipped=0
declare -A running=()

# Says why a lesson's proofs mean nothing here: they are about the file as it was shipped.
reason_to_skip() {
    local file=lessons/$1/lesson.c
    [[ -e $file || ! -e lessons/$1/lesson.txt ]] || file=lessons/$1/lesson.txt
    if [[ ! -f $file ]]; then
        echo "$file is missing"
    elif ! git ls-files --error-unmatch Makefile &>/dev/null; then
        echo "this is not a git checkout, so edits to $file cannot be told"
    elif ! git cat-file blob "HEAD:./$file" 2>/dev/null | cmp -s - "$file"; then
        echo "$file has uncommitted edits"
    elif [[ $(git status --porcelain --untracked-files=all -- "lessons/$1") ]]; then
        echo "a map, room or picture in lessons/$1 has uncommitted edits"
    elif [[ -f tests/lessons/$1/original.sums ]]; then
        tests/originals.sh "$1"
    fi
}

add_lesson() {
    local reason
    reason=$(reason_to_skip "$1")
    if [[ -z $reason ]]; then
        suites+=("lesson/$1")
    else
        printf 'skip  %-32s %s\n' "lesson/$1" "$reason"
        skipped=$((skipped + 1))
    fi
}

# Adds the suites whose name matches a pattern. The slow kinds come first, to keep the cores busy.
add_suites() {
    local file name number
    for file in tests/e2e/*_test.sh; do
        name=$(basename "$file" _test.sh)
        [[ $name == $1 || e2e/$name == $1 ]] && suites+=("e2e/$name")
    done
    for file in tests/lessons/*/check.c; do
        name=$(basename "${file%/*}") number=${name%%_*}
        [[ $name == $1 || lesson/$name == $1 || $number == $1 || $number == 0$1 ]] &&
            add_lesson "$name"
    done
    for file in tests/unit/*_test.c; do
        name=$(basename "$file" _test.c)
        [[ $name == $1 || unit/$name == $1 ]] && suites+=("unit/$name")
    done
}

build_suites() {
    local suite targets=(all)
    for suite in "${suites[@]}"; do
        [[ $suite == e2e/engine ]] && targets+=(build/engine/libpulka.so)
        [[ $suite == unit/* ]] && targets+=("build/tests/${suite#*/}_test")
    done
    make -s "${targets[@]}" || exit 2
}

choose_suites() {
    if [[ ${1-} == build/tests/* ]]; then # make has built them
        add_suites 'e2e/*'
        add_suites 'lesson/*'
        for word; do suites+=("unit/$(basename "$word" _test)"); done
        return
    fi
    local word before
    for word in "${@:-*}"; do
        before=$((${#suites[@]} + skipped))
        add_suites "${word%_test}"
        ((${#suites[@]} + skipped > before)) && continue
        echo "There is no suite called \"$word\"." >&2
        exit 2
    done
    build_suites
}

start() {
    local name=${1#*/} command
    case $1 in
    unit/*) command=("build/tests/${name}_test") ;;
    e2e/*) command=(bash "tests/e2e/${name}_test.sh") ;;
    lesson/*) command=(build/bin/pulka prove "$name") ;;
    esac
    timeout --kill-after=10 "$SUITE_SECONDS" "${command[@]}" </dev/null &>"$LOGS/$1.log" &
    running[$!]="$SECONDS $1"
}

report() {
    local suite=$1 status=$2 seconds=$3 log=$LOGS/$1.log good bad skips planned flaw=
    read -r good bad skips planned < <(awk '
        /^(not )?ok .*# SKIP/ { skips++; next }
        /^ok /                { good++ }
        /^not ok /            { bad++ }
        /^1\.\.[0-9]+$/       { planned += substr($0, 4) }
        END { print good + 0, bad + 0, skips + 0, planned + 0 }' "$log")
    if ((status == 124 || status == 137)); then
        flaw="it was stopped after $seconds s"
    elif ((good + bad + skips < planned)); then
        flaw="it ended after $((good + bad + skips)) of $planned tests, with status $status"
    elif ((status != 0 && bad == 0)); then
        flaw="it ended with status $status"
    elif ((good + bad + skips == 0)); then
        flaw="it ran no tests"
    fi
    [[ -n $flaw ]] && bad=$((bad + 1))
    passed=$((passed + good)) failed=$((failed + bad)) skipped=$((skipped + skips))

    if ((bad == 0)); then
        printf 'ok    %-32s %3d tests %3d s\n' "$suite" "$good" "$seconds"
        grep -a '^\(not \)\?ok .*# SKIP' "$log" | sed 's/^/      /'
        return
    fi
    printf 'FAIL  %-32s %3d of %d tests; see %s\n' "$suite" "$bad" $((good + bad)) "$log"
    grep -av '^ok \|^1\.\.\|^[0-9]* passed, ' "$log" | head -n 120 | cut -c 1-400 | sed 's/^/      /'
    [[ -z $flaw ]] || echo "      not ok - the suite itself: $flaw"
}

# Polls, because `wait -n` overlooks a suite that ended before it was called.
finish_some() {
    local id started suite status
    sleep 0.05
    for id in "${!running[@]}"; do
        kill -0 "$id" 2>/dev/null && continue
        wait "$id"
        status=$?
        read -r started suite <<<"${running[$id]}"
        unset "running[$id]"
        report "$suite" "$status" $((SECONDS - started))
    done
}

trap 'kill "${!running[@]}" 2>/dev/null; wait; exit 130' INT TERM
choose_suites "$@"
mkdir -p "$LOGS"/{unit,e2e,lesson}
cores=$(nproc)
for suite in "${suites[@]}"; do
    while ((${#running[@]} >= cores)); do finish_some; done
    start "$suite"
done
while ((${#running[@]} > 0)); do finish_some; done

echo "$passed passed, $failed failed$( ((skipped == 0)) || echo ", $skipped skipped")"
((failed == 0))
