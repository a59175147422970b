# What a learner waits for: a check, the list, and the cost of an open window.
source "$(dirname "$0")/harness.sh"

first_check() {
    rm -rf build
    seconds "$PULKA" check "$1"
}

for folder in lessons/*; do
    lesson=${folder#*/}
    target=$([[ $lesson == 0[1-7]* ]] && echo "< 0.5" || echo "< 1")
    row "check $lesson, compiling lesson and checks" "$(median_of 5 first_check "$lesson")" "" s "$target"
done

printf '#include <stdio.h>\nint main(void) { puts("Hello"); }\n' >hello.c
row "run hello.c" "$(median_of 9 seconds "$PULKA" run hello.c)" "" s "< 0.15"
# An array makes it worth watching, so it is built twice.
printf '#include <stdio.h>\nint main(void) { char s[9]; s[0] = 0; puts(s); }\n' >array.c
row "run array.c" "$(median_of 9 seconds "$PULKA" run array.c)" "" s "< 0.15"

"$PULKA" list >/dev/null
row "list, unchanged course" "$(median_of 9 seconds "$PULKA" list)" "" s "< 0.1"

# Of the window and the lesson's process together.
nanoseconds_used() {
    for id; do cat "/proc/$id/task/"*/schedstat; done | awk '{ sum += $1 } END { printf "%.0f", sum }'
}

start_display
"$PULKA" run 3 >/dev/null 2>&1 &
window=$!
sleep 3
read -ra processes <<<"$window $(pgrep -d ' ' -P "$window")"
before=$(nanoseconds_used "${processes[@]}") start=$EPOCHREALTIME
sleep 5
used="($(nanoseconds_used "${processes[@]}") - $before) / 1e9"
row "window with the ball: processor" "$(calculate "100 * $used / ($EPOCHREALTIME - $start)" 1)" "" "% of core" "< 5"
resident=$(for id in "${processes[@]}"; do cat "/proc/$id/status"; done | awk '/^VmRSS/ { sum += $2 } END { print sum }')
row "window with the ball: memory" "$(calculate "$resident / 1024" 0)" "" MB "< 120"
