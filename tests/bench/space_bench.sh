# The third dimension: many blocks beside one draw call each, and lessons 18 to 20 in a real window.
source "$(dirname "$0")/harness.sh"
BENCH=$ROOT/build/bench/space_bench

for layout in touching apart; do
    for _ in 1 2 3 4 5; do
        for mode in batched single; do "$BENCH" $mode $layout >>$mode-$layout; done
    done
    row "10,000 textured blocks, $layout, beside a call each" "$(median <batched-$layout)" \
        "$(median <single-$layout)" ms 2x
    row "  pixels that differ by over 8 of 255" "$("$BENCH" compare $layout)" "" % "< 1"
done
median_of 5 "$BENCH" behind apart >behind
median_of 5 "$BENCH" empty apart >empty
row "10,000 blocks out of view, over an empty frame" \
    "$(calculate "$(<behind) - $(<empty)" 2)" "" ms "< 1"

# The same game, which also prints a line a frame: under a recording, dt is not the real time.
# A dot moves, because the window does not draw a picture that has not changed.
printing() {
    echo '#define Draw Game'
    cat
    echo '#undef Draw
          void Draw(Real dt)
          {
              Game(dt);
              static Integer frames;
              DrawPoint(frames++ % 2, 0, Black);
              WriteLn("frame");
          }'
}

# The frames that it shows in a second, over eight seconds after the first.
frames_per_second() {
    printing <lessons/"$1"_*/lesson.c >printing.c
    # A recording is played at its own pace, and some were made at 50 frames a second.
    sed 's/^0\.02\b/0.016667/' tests/lessons/"$1"_*/plays/win.rec >play.rec
    : >frames
    "$PULKA" run "$1" --file printing.c --input play.rec >frames 2>/dev/null &
    local window=$! first start
    until grep -q '^frame' frames; do kill -0 $window && sleep 0.1 || return; done
    sleep 1
    first=$(grep -c '^frame' frames) start=$EPOCHREALTIME
    sleep 8
    calculate "($(grep -c '^frame' frames) - $first) / ($EPOCHREALTIME - $start)" 1
    kill $window
    wait $window || true
}

start_display
for lesson in 18 19 20; do
    row "lesson $lesson, in play" "$(frames_per_second $lesson || echo failed)" "" frames/s "> 59"
done
