# Drawing beside SDL2, and beside raylib if RAYLIB_SRC names a checkout in which it has been built.
# docs/performance.md has the method. These narrow it down:
#     SCENE=lines        the scenes whose names match this regular expression
#     DRIVER=null        or llvmpipe
#     ROUNDS=1           how many processes each side gets; 3 unless given
#     CLOCK=processor    the processor time of all threads, which a busy computer disturbs less
source "$(dirname "$0")/harness.sh"
BIN=$ROOT/build/bench
column=$([ "${CLOCK-}" = processor ] && echo 3 || echo 2)
mapfile -t scenes < <("$BIN/drawing_bench" scenes | grep -E -- "${SCENE-}")
if ((${#scenes[@]} == 0)); then
    echo "drawing: no scene matches $SCENE; build/bench/drawing_bench scenes lists them" >&2
    exit 2
fi
mapfile -t learners < <(printf '%s\n' "${scenes[@]}" | grep -xE 'army|typical')

declare -A program=([exported]=bench [learner]=bench [opengl]=sdl [software]=sdl [raylib]=raylib)
declare -A title=([opengl]="SDL2" [raylib]="raylib")
peers=(opengl ${RAYLIB_SRC:+raylib})
[ -n "${RAYLIB_SRC-}" ] || echo "drawing: to compare with raylib, set RAYLIB_SRC" >&2

# run JOB KIND SCENE...
run() {
    "$BIN/drawing_${program[$2]}" "$@"
}

# figure KIND SCENE
figure() {
    awk -v scene="$2" -v column="$column" '$1 == scene { print $column }' "$driver.$1" | median
}

measure() {
    local round kind
    for round in $(seq "${ROUNDS:-3}"); do
        for kind in exported "${peers[@]}"; do run time "$kind" "${scenes[@]}" >>"$driver.$kind"; done
        [ "$driver" = llvmpipe ] || continue
        if ((round == 1)); then run time software "${scenes[@]}" >"$driver.software"; fi
        if ((${#learners[@]})); then run time learner "${learners[@]}" >>"$driver.learner"; fi
    done
}

report() {
    local scene=$1 ours best kind
    ours=$(figure exported "$scene")
    read -r best kind < <(for kind in "${peers[@]}"; do echo "$(figure "$kind" "$scene") $kind"; done | sort -g)
    row "$scene on $driver, beside ${title[$kind]}" "$ours" "$best" ms 2x
    [ "$driver" = llvmpipe ] || return 0
    row "  $scene, beside SDL2's software renderer" "$ours" "$(figure software "$scene")" ms 1x
    if [[ " ${learners[*]} " == *" $scene "* ]]; then
        row "  $scene, the learner's path beside the exported" "$(figure learner "$scene")" "$ours" ms "< 1.25x"
    fi
}

compare_pictures() {
    local kind scene share
    "$BIN/drawing_bench" keep offscreen "${scenes[@]}"
    for kind in "${peers[@]}"; do
        run compare "$kind" "${scenes[@]}" >differences
        read -r scene share < <(sort -k2gr differences)
        row "most unlike ${title[$kind]}'s picture: $scene" "$share" "" % "< 1"
    done
}

start_display
"$BIN/drawing_bench" pictures
cp "$ROOT/tests/bench/drawing_scenes.c" .
for driver in ${DRIVER:-llvmpipe null}; do (
    case $driver in
    llvmpipe) export LIBGL_ALWAYS_SOFTWARE=1 ;;
    null) export GALLIUM_NOOP=1 GALLIUM_THREAD=0 ;;
    *) echo "drawing: DRIVER is llvmpipe or null" >&2 && exit 2 ;;
    esac
    measure
    for scene in "${scenes[@]}"; do report "$scene"; done
    if [ "$driver" = llvmpipe ]; then compare_pictures; fi
); done
