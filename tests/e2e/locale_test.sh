# In Turkish the small letter of I is not i, and a fraction has a comma.

source "$(dirname "$0")/harness.sh"

RED=F03C46 PINK=FF8AC4

in_turkish() {
    export LOCPATH=$SUITE/locales
    [[ -d $LOCPATH ]] || { mkdir "$LOCPATH" && localedef -i tr_TR -f UTF-8 "$LOCPATH/tr_TR.UTF-8"; }
    export LC_ALL=tr_TR.UTF-8
    expect_same "$(env printf %.1f 2)" 2,0
}

# A game that asks for the locale itself, and then has fractions read and written.
write_game() {
    printf 'BACKGROUND: PINK\nZOOM: 1.5\n[LEGEND]\nc = Coin\n[INSTANCES]\nc\n' >lessons/01_ball/a.room
    write_lesson <<'END'
#include <locale.h>
#include <pulka/rooms.h>
#include <stdio.h>
struct TInstance { BuiltInVariables; };
void Setup(void)
{
    WriteLn(setlocale(LC_ALL, "tr_TR.UTF-8"));
    NewObject("Coin", .sprite = "coin.png");
    GoToRoom("a.room");
    char printed[20];
    snprintf(printed, sizeof printed, "%.1f %ls", 2.5, L"ş");
    WriteLn("best ", LoadValue("best", 0), " tiny ", 1.5e-20, " printed ", printed);
    SaveValue("best", LoadValue("best", 0) + 0.25);
}
void Draw(Real dt) { StepRoom(dt); DrawRoom(); }
END
}

# plays_twice COMMAND...: the second run reads what the first saved.
plays_twice() {
    local best
    rm -rf "$XDG_DATA_HOME/pulka"
    use_display
    for best in 0 0.25; do
        launch "$@"
        eventually find_window
        eventually out_has "best $best tiny 1.5e-20 printed 2.5 ş"
        expect_out tr_TR.UTF-8
        eventually window_shows 790 590 $PINK
        close_window
        expect_status 0
    done
}

test_a_game_that_sets_the_locale_plays_under_pulka_run() {
    in_turkish
    write_game
    plays_twice "$PULKA" run 1
}

test_a_game_that_sets_the_locale_plays_as_a_program() {
    in_turkish
    write_game
    pulka export 1 --to linux --out "$TEST/game.zip"
    expect_status 0
    unzip -q "$TEST/game.zip" -d "$TEST"
    plays_twice "$TEST/game/game"
}

# GLFW sets the locale as it opens the window, so the second reading is the one at risk.
test_a_puzzle_opens_and_reloads() {
    in_turkish
    cp "$ROOT/tests/e2e/puzzles/parcels.txt" .
    expect grep -qx COLLISIONLAYERS parcels.txt
    open_window parcels.txt
    eventually window_shows 2 2 102030
    edit '#102030' "#$RED" parcels.txt
    eventually window_shows 2 2 $RED
}

run_tests "$@"
