# pulka puzzle lint, replay and solve.

source "$(dirname "$0")/harness.sh"

PUSH='[ > Player | Crate ] -> [ > Player | > Crate ]'

# game RULE ROW...: writes game.txt, with the rule on line 19.
game() {
    printf '%s\n' OBJECTS 'Background .' black 'Target O' blue 'Crate C' orange 'Player P' white \
        LEGEND SOUNDS COLLISIONLAYERS Background Target 'Player, Crate' '' RULES '' "$1" \
        WINCONDITIONS 'All Target on Crate' LEVELS "${@:2}" >game.txt
}

test_lint_tells_good_from_doubtful_and_wrong() {
    game "$PUSH" PCO
    pulka puzzle lint game.txt
    expect_status 0
    expect_out "has no mistakes: objects 4, layers 3, levels 1."
    expect_quiet
    game '[ Player ] [ Crate ] -> [ Player ]' PCO
    pulka puzzle lint game.txt
    expect_status 0
    expect_err "game.txt:19: this rule is left out"
    expect_no_out "no mistakes"
    game '[ Plaier ] -> [ ]' PCO
    pulka puzzle lint game.txt
    expect_status 1
    expect_err 'game.txt:19: there is nothing called "plaier". Did you mean "player"?'
}

test_a_game_that_is_played_tells_its_first_slip() {
    game '[ Player ] [ Crate ] -> [ Player ]' PCO
    pulka trace game.txt --frames 1
    expect_status 0
    expect_err_starts "game.txt:19: this rule is left out"
}

test_a_comment_is_blamed_only_if_it_is_open() {
    : >game.txt
    pulka puzzle lint game.txt
    expect_status 1
    expect_err "game.txt:1: the game has no OBJECTS section"
    game '( a note' PCO
    pulka puzzle lint game.txt
    expect_status 1
    expect_err "game.txt:19: this ( has no )"
}

test_replay_prints_the_board_however_the_file_is_saved() {
    game "$PUSH" P '' PC.O
    { printf '\xEF\xBB\xBF' && sed 's/$/ \t\r/' game.txt | head -c -2; } >'моя игра.txt'
    for file in game.txt 'моя игра.txt'; do
        pulka puzzle replay "$file" --level 2 --moves rrz
        expect_status 0
        expect_same "$(<"$TEST/out")" "background background+player background+crate background+target"
    done
}

test_an_endless_again_is_named_by_its_line() {
    game 'random [ Player | Crate ] -> [ Crate | Player ] again' PC '' O
    sed -i 's/^All Target on Crate/No Player/' game.txt
    pulka puzzle replay game.txt --moves T
    expect_status 1
    expect_err "game.txt:19: this rule would go on for ever"
}

test_solve_gives_a_verdict_on_each_level() {
    game "$PUSH" P.C.O '' CP.O
    pulka puzzle solve game.txt
    expect_status 1
    expect_out "Level 1: won in 3 moves: RRR"
    expect_out "Level 2: it cannot be won"
    pulka puzzle solve game.txt --level 1
    expect_status 0
    expect_no_out "Level 2"
}

test_solve_says_which_limit_it_met() {
    game "$PUSH" P......... .C.C.C.C.. .......... .C.C.C.C.. .......... OOOOOOOOOO
    pulka puzzle solve game.txt --megabytes 1
    expect_status 1
    expect_out "ran out of memory (--megabytes 1)"
    pulka puzzle solve game.txt --seconds 1
    expect_status 1
    expect_out "ran out of time (--seconds 1)"
}

test_wrong_use_gives_status_2() {
    game "$PUSH" PCO
    for words in 'lint' 'mend game.txt' 'lint lost.txt' 'replay game.txt --moves Q' \
        'solve game.txt --level 2'; do
        pulka puzzle $words
        expect_status 2
        expect test -s "$TEST/err"
    done
}

run_tests "$@"
