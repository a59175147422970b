# Drawing beside SDL2's renderer; docs/performance.md has the method.
source "$(dirname "$0")/harness.sh"
BENCH=$ROOT/build/bench/drawing_bench
ROUNDS=5

# In the order of their keys in drawing_scenes.c, each with its target.
scenes=(sprites:4 textures:4 circles:2 rectangles:2 lines:1.7 text:1.7 army:4 typical:2
    "turned sprites:2" "large circles:2" labels:2)

start_display
"$BENCH" pictures
cp "$ROOT/tests/bench/drawing_scenes.c" .
for i in "${!scenes[@]}"; do
    name=${scenes[i]%:*}
    for round in $(seq $ROUNDS); do
        "$BENCH" exported "$i" >>"exported$i"
        if [[ $name == army || $name == typical ]]; then
            "$BENCH" learner "$i" drawing_scenes.c >>"learner$i"
        fi
        "$BENCH" opengl "$i" >>"opengl$i"
        if ((round == 1)); then "$BENCH" software "$i" >"software$i"; fi
    done
    ours=$(median <"exported$i")
    row "draw $name, beside SDL2 on OpenGL" "$ours" "$(median <"opengl$i")" ms "${scenes[i]#*:}x"
    row "  $name, beside SDL2's software renderer" "$ours" "$(<"software$i")" ms
    row "  $name, pixels that differ by over 32 of 255" "$("$BENCH" compare "$i")" "" % "< 1"
    if [ -f "learner$i" ]; then
        row "  $name, the learner's path beside the exported" "$(median <"learner$i")" "$ours" ms "< 1.25x"
    fi
done
