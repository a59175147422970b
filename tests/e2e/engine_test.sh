#!/usr/bin/env bash
# The engine with no unit and no tool, as `make engine` builds it.

source "$(dirname "$0")/harness.sh"

# Wherever it has got to, it is in the middle row.
ball_is_seen() {
    [[ $(xwd -silent -id "$WINDOW" | convert xwd:- -alpha off -crop 800x1+0+300 -depth 8 txt:-) == *"#FFE03D"* ]]
}

test_lesson_3_draws_with_the_engine_alone() {
    pulka init "$TEST/shipped" # the clone's lesson may have a learner's edits
    gcc -std=c17 -I"$ROOT/include" "$TEST"/shipped/lessons/03_*/lesson.c "$ROOT/build/lib/libpulka-main.a" \
        "$ROOT/build/engine/libpulka.so" -lm -Wl,-rpath,"$ROOT/build/engine" -o ball
    use_display
    launch ./ball
    eventually find_window
    eventually ball_is_seen
    close_window
    expect_status 0
}

run_tests "$@"
