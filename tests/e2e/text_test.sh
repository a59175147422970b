# pulka/text.h in a running game.

source "$(dirname "$0")/harness.sh"

write_game() {
    local folder=${LESSON%/*}
    cp "$ROOT/tests/e2e/kept_texts.txt" "$LESSON"
    cp "$(fc-match -f '%{file}' 'DejaVu Sans Mono')" "$folder/own.ttf"
    printf 'кот\nпёс\n' >"$folder/words.txt"
    printf '[legend]\ng = Guard\n[instances]\ng\n' >"$folder/a.room"
}

test_texts_are_kept_and_a_recording_can_type() {
    write_game
    printf 'pulka-recording 1\nseed 1\nsaved-text name\n|Ann|\n0.02 x12\n0.02 type Яx%%08%%20z%%0A\nend\n' >typed.rec
    pulka trace 1 --input typed.rec
    expect_status 0
    expect_out '"printed":"kept Ann\n"'
    expect_out '"saved":[{"name":"name","value":"Я z"}]'
    expect_out '"font":"own.ttf"'
}

run_tests "$@"
