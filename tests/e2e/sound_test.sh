# Sound in a real window. OpenAL Soft's own settings stand in for the machine's sound card.
source "$(dirname "$0")/harness.sh"

# Only ALSA is tried, and it is given a configuration with no devices, at which it complains.
take_the_device_away() {
    : >"$TEST/alsa.conf"
    export ALSOFT_DRIVERS=alsa ALSA_CONFIG_PATH=$TEST/alsa.conf
}

record_the_device() {
    printf '[general]\nsample-type=int16\n[wave]\nfile=%s\n' "$TEST/heard.wav" >"$TEST/alsoft.conf"
    export ALSOFT_DRIVERS=wave ALSOFT_CONF=$TEST/alsoft.conf
}

# Of the last 16,000 samples that the device played.
loudest() {
    od -An -v -td2 -w2 -j $((($(stat -c %s "$TEST/heard.wav") - 32000) / 4 * 4)) "$TEST/heard.wav" |
        awk '$1 > most { most = $1 } END { print most + 0 }'
}
has_played() { [[ -f $TEST/heard.wav ]] && (($(stat -c %s "$TEST/heard.wav") > 33000)); }
is_sounding() { has_played && (($(loudest) > 500)); }
is_silent() { has_played && (($(loudest) < 5)); }

# write_game STATEMENTS
write_game() {
    write_lesson <<CODE
Integer frames;
void Draw(Real dt)
{
    $1
    if (++frames == 10) WriteLn("ten frames");
}
CODE
}

test_with_no_device_the_game_runs_with_one_line_of_notice() {
    take_the_device_away
    write_game 'if (frames % 5 == 0) PlayEffect("coin.wav");
    PlayMusic("maze.ogg");'
    open_window 1
    eventually out_has "ten frames"
    edit "ten frames" "restarted"
    eventually out_has "restarted"
    close_window
    expect_status 0
    expect_same "$(<"$TEST/err")" "No sound device was found, so the game runs without sound."
}

test_a_game_without_sound_does_not_miss_the_device() {
    take_the_device_away
    write_game ''
    open_window 1
    eventually out_has "ten frames"
    close_window
    expect_quiet
}

test_music_reaches_the_device_and_stops_at_a_mistake() {
    record_the_device
    write_game 'PlayMusic("march.ogg");'
    open_window 1
    eventually is_sounding
    expect_quiet
    edit PlayMusic PlayMusik
    eventually is_silent
    edit PlayMusik PlayMusic
    eventually is_sounding
    close_window
    expect_status 0
}

test_a_sound_that_is_cut_short_is_an_error_at_its_line() {
    local name
    for name in win.wav march.ogg; do
        head -c 30000 "$ROOT/assets/$name" >"lessons/01_ball/$name"
        write_game "PlayEffect(\"$name\");"
        pulka trace 1 --frames 1
        expect_status 1
        expect_err_starts "$LESSON:5:"
        expect_err "$name is damaged or cut short"
    done
}

run_tests "$@"
