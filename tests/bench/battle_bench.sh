# Lesson 13 as a learner runs it: the frame rate in a real window, and how its comparisons grow.
source "$(dirname "$0")/harness.sh"

lesson=lessons/13_big_battle/lesson.c

# The same game, which also prints the time, dt and comparisons of every frame.
printing() {
    echo '#define Draw Battle'
    cat
    echo '#undef Draw
          void Draw(Real dt)
          {
              Battle(dt);
              WriteLn("frame ", Decimals(battleTime, 3), " ", Decimals(dt, 6), " ", comparisons);
          }'
}

# frames_per_second FROM TO, in seconds of the battle
frames_per_second() {
    awk -v from="$1" -v to="$2" '$1 == "frame" && $2 >= from && $2 < to { frames++; time += $3 }
        END { if (time) printf "%.1f\n", frames / time; else print "failed" }' frames
}

# comparisons FRAMES: the average over the last second of them, for the game on standard input.
comparisons() {
    printing >counting.c
    sed -i 's/^    DrawArmies();$//' counting.c # a trace of them would be gigabytes
    "$PULKA" trace 13 --file counting.c --frames "$1" --from "$(($1 - 60))" |
        grep -o 'frame [0-9. ]*' | awk '{ sum += $4 } END { printf "%.0f\n", sum / NR }'
}

start_display
printing <$lesson >printing.c
"$PULKA" run 13 --file printing.c --seed 1 >frames 2>/dev/null &
window=$!
sleep 22
kill $window
wait $window || true
row "battle of 10,000, marching" "$(frames_per_second 0.5 3.5)" "" frames/s "> 59"
row "battle of 10,000, in the thick of the fight" "$(frames_per_second 8 18)" "" frames/s "> 59"

sed 's/Soldiers = 10000, FieldWidth = 800, FieldHeight = 528/Soldiers = 100000, FieldWidth = 2530, FieldHeight = 1670/' \
    $lesson >tenfold.c
# growth NAME FRAMES TENFOLD_FRAMES: the larger armies have further to go before they meet.
growth() {
    local small large
    small=$(comparisons "$2" <$lesson)
    large=$(comparisons "$3" <tenfold.c)
    row "battle of 10,000, $1: comparisons" "$small" "" "a frame"
    row "battle of 100,000, $1: comparisons grow" "$(calculate "$large / $small" 1)" "" times "< 12"
}
growth marching 60 60
growth fighting 400 1200
