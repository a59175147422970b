# Pictures and maps beside a lesson, and fonts that are missing.

source "$(dirname "$0")/harness.sh"

FOLDER=$(dirname "$LESSON")

paint() { convert -size 40x40 "xc:#$1" "$FOLDER/$2"; }

draw_picture() {
    write_lesson <<END
void Draw(Real dt)
{
    DrawSprite(100, 100, "$1");
}
END
}

test_a_picture_beside_the_lesson_is_found_from_any_folder() {
    paint FF8800 "мой призрак.png"
    draw_picture "мой призрак.png"
    mkdir ../elsewhere && cd ../elsewhere
    convert -size 40x40 xc:blue "мой призрак.png"
    pulka shot "../course/$LESSON" --frames 2 --out shot.png
    expect_status 0
    expect_quiet
    expect_same "$(pixel shot.png 80 80) $(pixel shot.png 119 119)" "FF8800 FF8800"
    expect_same "$(pixel shot.png 120 119)" 000000
}

test_a_repainted_picture_shows_when_the_game_starts_again() {
    paint FF8800 ghost.png
    draw_picture ghost.png
    open_window 1
    eventually window_shows 100 100 FF8800
    paint 0088FF ghost.png
    xdotool key F5
    eventually window_shows 100 100 0088FF
}

test_a_missing_picture_names_the_line_the_folder_and_the_nearest_name() {
    paint FF8800 Spectre.PNG
    draw_picture spectre.png
    pulka trace 1 --frames 1
    expect_status 1
    expect_err_starts "$LESSON:4:"
    expect_err "$FOLDER and "
    expect_err 'Did you mean "Spectre.PNG"?'
}

test_a_picture_cut_short_names_the_line_and_the_file() {
    paint FF8800 ghost.bmp
    truncate --size=-100 "$FOLDER/ghost.bmp"
    draw_picture ghost.bmp
    pulka trace 1 --frames 1
    expect_status 1
    expect_err_starts "$LESSON:4:"
    expect_err "ghost.bmp is damaged: its end is missing"
}

test_a_bad_map_names_both_lines() {
    printf '##\n#x\n' >"$FOLDER/map.txt"
    write_lesson <<'END'
#include <pulka/grid.h>
char map[2][2];
void Draw(Real dt) { LoadMap(map, "map.txt", "#."); }
END
    pulka trace 1 --frames 1
    expect_status 1
    expect_err_starts "$LESSON:4:"
    expect_err "map.txt:2: column 2 has 'x'"
}

test_having_no_font_is_said_once() {
    echo "<fontconfig><cachedir>$TEST</cachedir></fontconfig>" >fonts.conf
    export FONTCONFIG_FILE=$PWD/fonts.conf
    write_lesson <<<'void Draw(Real dt) { WriteAt(10, 10, White, "dt = ", dt); }'
    pulka shot 1 --frames 9 --out shot.gif
    expect_status 0
    expect_same "$(grep -c "No font is installed" "$TEST/err")" 1
    open_window 1
    eventually err_has "No font is installed"
    close_window
    expect_same "$(grep -c "No font is installed" "$TEST/err")" 1
}

run_tests "$@"
