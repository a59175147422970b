# From saving lesson 6 to its new picture, beside compiling, linking and starting it as a program of
# its own. Each version writes its number in its first frame, which is printed once that is shown.
source "$(dirname "$0")/harness.sh"

start_display
lesson=lessons/06_flying_bullets/lesson.c
original=$(<"$lesson")

write_version() {
    printf '%s\nvoid Draw(Real dt) { static Boolean said; if (!said) WriteLn("version %d"); said = true; Frame(dt); }\n' \
        "${original/void Draw(Real dt)/void Frame(Real dt)}" "$1" >"$2"
}

await_version() {
    local line=
    until [[ $line == "version $1" ]]; do read -r -t 20 -u "$2" line; done
}

mkfifo studio alone
write_version 0 "$lesson"
"$PULKA" run 6 >studio 2>/dev/null &
exec 4<studio
await_version 0 4

for version in $(seq 15); do
    sleep "0.$((700 + RANDOM % 200))" # the checks of the last save end, and saves fall anywhere in a frame
    write_version "$version" draft.c
    start=$EPOCHREALTIME
    cp draft.c "$lesson"
    await_version "$version" 4
    calculate "1000 * ($EPOCHREALTIME - $start)" 1 >>ours

    sleep 0.7
    start=$EPOCHREALTIME
    gcc -std=c17 -I "$ROOT/include" draft.c -o game -L "$ROOT/build/lib" -Wl,-rpath,"$ROOT/build/lib" \
        -lpulka-main -lpulka -lm
    ./game >alone &
    await_version "$version" 5 5<alone
    calculate "1000 * ($EPOCHREALTIME - $start)" 1 >>peer
    kill $! && wait $! 2>/dev/null || true
done
row "save to picture, lesson 06" "$(median <ours)" "" ms "< 100"
row "save to picture, beside a stand-alone build and start" "$(median <ours)" "$(median <peer)" ms 2x

# What the window keeps for rewinding, as the size of Pac-Man's frames allows.
row "rewind: seconds of Pac-Man that fit in 256 MB" "$("$ROOT/build/bench/rewind_bench" 11 seconds)" "" s "> 60"
row "rewind: growth over an hour, apart from the recording" "$("$ROOT/build/bench/rewind_bench" 11 growth)" "" MB "< 5"
