# Frames that have been misunderstood get a slip at their line, and right games that look like them
# get none. The games are in frames.txt.

source "$(dirname "$0")/harness.sh"

write_game() {
    local code=${1//\\n/$'\n'}
    code=${code//DRAW/void Draw(Real dt)}
    code=${code//BALL/DrawCircle(x, 300, 20, Red);}
    LINE=$(($(grep -n @ <<<"$code@" | head -n 1 | cut -d : -f 1) + 1))
    write_lesson <<<"${code/@/}"
}

try_all() {
    local kind words code said count=0
    while IFS='|' read -r kind words code; do
        write_game "${code# }"
        said=$("$PULKA" trace 1 2>&1 >/dev/null) || said="it stopped: $said"
        words=${words# }
        case $kind in
        fine*) [[ -z $said ]] ;;
        slip*) [[ ${said%%$'\n'*} == "$LESSON:$LINE: "*"${words% }"* ]] ;;
        esac || echo "$code -> ${said%%$'\n'*}" >>wrong
        count=$((count + 1))
    done < <(grep "^$1 " "$ROOT/tests/e2e/frames.txt")
    [[ ! -s wrong ]] || fail "$(<wrong)"
    expect test "$count" -gt 5
}

test_slips() { try_all slip; }
test_no_false_alarms() { try_all fine; }

LATE='Real x; DRAW { BALL\n@ClearScreen(Navy); }'

test_a_check_tells_it_beside_the_failure() {
    write_game "$LATE"
    pulka check 1 --json
    expect_out "the slip at lesson.c:$LINE: ClearScreen paints over"
    expect_err_starts "$LESSON:$LINE: ClearScreen"
}

test_a_shot_of_one_frame_tells_it() {
    write_game "$LATE"
    pulka shot 1 --frames 1 --out shot.png
    expect_err_starts "$LESSON:$LINE: ClearScreen"
}

test_the_window_tells_it() {
    write_game "$LATE"
    open_window 1
    eventually err_has "$LESSON:$LINE: ClearScreen"
}

run_tests "$@"
