# The screens that play a game of rules. On both levels of the game a cell is 100 pixels.

source "$(dirname "$0")/harness.sh"

GAME=parcels.txt
LATE='late [ Player Flag ] -> [ Player ] checkpoint'
SHIRT=3070F0 PAPER=102030

new_game() { cp "$ROOT/tests/e2e/puzzles/$GAME" .; }
add_rule() { edit "$LATE" "$LATE"$'\n'"$1" "$GAME"; }
line_of() { grep -nF -- "$1" "$GAME" | cut -d: -f1; }

# record WORD...: a key is tapped for a frame, +Key holds it, @X,Y clicks there, and a number waits
# so many frames of 0.02 s. $TEXTS goes in front.
record() {
    local word
    FRAMES=1
    {
        printf 'pulka-recording 1\nseed 1\n%b0.02\n' "${TEXTS-}"
        for word; do
            case $word in
            [0-9]*) echo "0.02 x$word" && FRAMES=$((FRAMES + word - 1)) ;;
            @*) echo "0.02 mouse $(tr @, '  ' <<<"$word") +MouseLeft -MouseLeft" ;;
            +*) echo "0.02 $word" ;;
            *) echo "0.02 +$word -$word" ;;
            esac
            FRAMES=$((FRAMES + 1))
        done
        echo end
    } >keys.txt
}

play() {
    record "$@"
    pulka trace "$GAME" --input keys.txt --frames "$FRAMES"
    expect_status 0
}

words() { tail -n 1 "$TEST/out" | jq -r '[.draws[].text // empty] | join(" ")'; }
expect_words() { [[ $(words) == *"$1"* ]] || fail "the screen lacks \"$1\": $(words)"; }

# expect_player COLUMN WORD...: where those keys leave the player, in row 2.
expect_player() {
    record "${@:2}"
    pulka shot "$GAME" --input keys.txt --frames "$FRAMES" --out shot.png
    expect_same "$(pixel shot.png $(($1 * 100 + 50)) 288)" $SHIRT
}

shows_at() { window_shows $(($1 * 100 + 50)) $(($2 * 100 + 88)) "$3"; }

open_first_level() {
    export XDG_DATA_HOME=$TEST/data
    new_game
    open_window "$GAME"
    eventually window_shows 250 470 FFE8C0
    xdotool key x
    eventually window_shows 250 470 $PAPER
    xdotool key x
    eventually shows_at 1 2 $SHIRT
}

test_the_menus_take_the_mouse_and_a_gamepad_plays() {
    new_game
    play @400,100
    expect_words "New game"
    play @400,470 @9,9 PadRight PadRight PadB PadRight PadRight 50 Escape
    expect_words "Continue: level 2"
    play @400,470 @9,9 Right Right Right 50 Escape @400,495 @400,495
    expect_words "Start a new game?"
    play @400,470 @9,9 Right Right Right 50 Escape @400,495 @400,380
    expect_words "Take the parcel"
}

test_from_the_title_to_the_end() {
    new_game
    play
    expect_words "Посылки и Parcels by The post office New game"
    play Enter
    expect_words "Отнеси посылку на коврик. Take the parcel to the mat, and mind the walls"
    play Enter Space D Right Right
    expect_words "Level complete"
    play X X Right Right Right 50 Escape
    expect_words "Continue: level 2"
    play X X Right Right Right 50 Down Right Right Right 50
    expect_words "The end"
}

progress() { jq -sc '[.[].saved[]? | select(.name | startswith("level")).value]' "$TEST/out"; }

test_a_win_is_saved_at_its_move() {
    new_game
    play X X Right Right Right
    expect_same "$(progress)" '[0,1,2]'
    play X X Right Right Tab Right
    expect_same "$(progress)" '[0,1,2]'
}

test_a_new_game_asks_before_it_forgets() {
    new_game
    local won=(X X Right Right Right Escape Down X)
    play "${won[@]}"
    expect_words "Start a new game? You have got to level 2."
    play "${won[@]}" Escape
    expect_words "Continue: level 2"
    play "${won[@]}" X
    expect_words "Level 2 of 2"
    play "${won[@]}" Down X Escape
    expect_same "$(progress | jq last)" 0
}

test_undo_restart_and_the_options_against_them() {
    new_game
    expect_player 2 X X Right Right Z
    expect_player 1 X X Right Right R
    expect_player 3 X X Right Right R U
    edit again_interval $'noundo\nnorestart\nagain_interval' "$GAME"
    expect_player 3 X X Right Right Z R
}

test_a_held_key_repeats_and_a_slow_tap_does_not() {
    new_game
    expect_player 2 X X +Right 9
    expect_player 3 X X +Right 15
}

test_a_message_from_a_rule_holds_up_the_game() {
    new_game
    play X X X Right
    expect_words "Nothing to sign for."
    expect_player 2 X X X Right X Right
}

test_taps_wait_for_again() {
    new_game
    add_rule 'random right [ Parcel | no Wall ] -> [ | Parcel ] again'
    edit 'all Mat on Parcel' 'some Flag' "$GAME"
    expect_player 2 X X Right Right Right
    expect_player 4 X X Right Right Right 30
}

test_real_time_ticks() {
    new_game
    edit again_interval $'realtime_interval 0.2\nagain_interval' "$GAME"
    add_rule '[ stationary Player ] [ Parcel ] -> [ right Player ] [ right Parcel ]'
    expect_player 1 X X 8
    expect_player 3 X X 25
}

test_a_seed_always_gives_the_same_effect() {
    new_game
    play X X Right Right
    expect_json '[.[].sounds[]] | [length, (unique | length)]' '[2,1]'
    expect_out push.wav
}

test_an_endless_again_is_named_and_can_be_undone() {
    new_game
    add_rule $'[ Parcel Flag ] -> [ action Parcel ]\n[ stationary Parcel ] -> [ Parcel Flag ]'
    add_rule '[ Player ] -> again'
    play X X Up 60
    expect_words "Line $(line_of '-> again'): this rule would go on for ever"
    expect_out "$GAME:$(line_of '-> again'): this rule"
    expect_player 1 X X Up 60 Z
}

test_an_endless_rule_is_named() {
    new_game
    add_rule $'[ Parcel no Flag ] -> [ Parcel Flag ]\n+ [ Parcel Flag ] -> [ Parcel ]'
    play X X Right
    expect_words "Line $(line_of '+ [ Parcel'): this rule would go on for ever"
    expect_player 1 X X Right Z
}

test_a_rule_that_shuffles_is_no_mistake() {
    new_game
    edit 'F = Flag' $'F = Flag\nDecor = Mat or Flag' "$GAME"
    add_rule '[ Wall ] -> [ Wall random Decor ]'
    play X X Right
    expect_no_out "for ever"
}

test_stepping_forward_and_back() {
    new_game
    play X X Tab Right Right
    expect_words "line $(line_of '[ > Player'), turned to face right [ > Player | Parcel ] -> ["
    expect_words "1 cell changed    step 2 of 4"
    play X X Tab Right Right Right
    expect_words "3 cells changed"
    play X X Tab Right Right Right Left Left
    expect_words "The key: right"
    expect_player 2 X X Tab Right Right Tab
}

test_a_bookmark_opens_a_given_board() {
    new_game
    TEXTS='memo place\n|1|\n|player parcel - mat|\n||\n' play Right Right 100
    expect_words "Level complete"
}

test_flick_and_zoom_screens() {
    new_game
    edit again_interval $'flickscreen 4x5\nagain_interval' "$GAME"
    expect_player 5 X X Right Right
    expect_player 2 X X Up Right Right Right Down
    edit flickscreen zoomscreen "$GAME"
    expect_player 4 X X Up Right Right Right Down
}

test_the_largest_level_scrolls() {
    new_game
    local row
    row=$(printf '.%.0s' {1..255})
    { echo && for _ in {1..254}; do echo "$row"; done && echo "${row:3}O*P"; } >>"$GAME"
    TEXTS='memo place\n|3|\n' record Up
    pulka shot "$GAME" --input keys.txt --frames "$FRAMES" --out shot.png
    expect_same "$(pixel shot.png 790 538)" $SHIRT
}

test_a_save_keeps_the_board_until_its_level_is_edited() {
    open_first_level
    xdotool key Right
    eventually shows_at 2 2 $SHIRT
    edit '[ > Player |' '[ > Nobody |' "$GAME"
    eventually err_has "$GAME:"
    sed -i "s/Nobody/Player/; s/$SHIRT/FF0000/; s/^LEVELS/&\n\nmessage One more/" "$GAME"
    eventually shows_at 2 2 FF0000
    xdotool key r
    eventually shows_at 1 2 FF0000
    edit '#P*..O.#' '#.*.PO.#' "$GAME"
    eventually shows_at 4 2 FF0000
    xdotool key F5
    eventually window_shows 250 440 FFE8C0
}

test_the_level_and_checkpoint_outlast_the_window() {
    open_first_level
    local column
    for column in 2 3 4; do
        xdotool key Right
        eventually shows_at $column 2 $SHIRT
    done
    eventually shows_at 1 1 $SHIRT
    xdotool key Right
    eventually shows_at 2 1 $SHIRT
    close_window
    open_window "$GAME"
    eventually window_shows 250 440 FFE8C0
    xdotool key x
    eventually shows_at 2 1 $SHIRT
    close_window
    cp "$GAME" other.txt
    open_window other.txt
    eventually window_shows 250 470 FFE8C0
    expect window_shows 250 440 $PAPER
}

run_tests "$@"
