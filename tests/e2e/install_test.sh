# Pulka outside its checkout: make install, the package, init, new, doctor and stand-alone games.

source "$(dirname "$0")/harness.sh"

BALL=lessons/03_bouncing_ball/lesson.c

# Calls the script behind `make install`, so that nothing is rebuilt under the other suites.
installer() { (cd "$ROOT" && framework/platform/posix/install/install.sh "$1") >"$TEST/out" 2>"$TEST/err"; }

# Installs once for the suite. Each test gets it in another place, outside every course.
use_installation() {
    [[ -d $SUITE/prefix ]] || PREFIX=/prefix DESTDIR=$SUITE installer install
    export PREFIX="$TEST/моя папка"
    cp -a "$SUITE/prefix" "$PREFIX"
    PULKA=$PREFIX/bin/pulka SHARE=$PREFIX/share/pulka
    cd "$TEST"
}

use_copy() {
    pulka init "мой 'курс'"
    expect_status 0
    cd "мой 'курс'"
}

listing() { find "$1" -printf '%p %s %T@\n' | sort; }

build_game() {
    eval "cc game.c $(PKG_CONFIG_PATH=$PREFIX/lib/pkgconfig pkg-config --cflags --libs pulka) -o game"
}

test_the_installation_is_never_written_to() {
    use_installation
    local before
    before=$(listing "$PREFIX")
    pulka run 3 --seed 1
    expect_status 0
    expect_err "init my-course"
    pulka check 3
    expect_status 1
    pulka reset 3
    expect_status 2
    pulka new "$SHARE/game"
    expect_status 2
    expect_same "$(listing "$PREFIX")" "$before"
}

test_uninstall_removes_only_its_own() {
    use_installation
    touch "$PREFIX/bin/other"
    installer install
    installer uninstall
    expect_same "$(find "$PREFIX" ! -type d)" "$PREFIX/bin/other"
    mkdir "$SHARE" && touch "$SHARE/mine"
    installer install && fail "it installed over a stranger's folder"
    expect test -f "$SHARE/mine"
}

test_the_commands_of_the_pages_work_in_a_copy() {
    use_installation
    use_copy
    run make check L=3
    expect_status 0
    expect_out "0 of 4 tasks done"
    run build/bin/pulka hint 3 1
    expect_out "Hint 1"
    pulka solution 3 1
    expect_status 0
    pulka export 8 --to linux --out game.zip
    expect_status 0
    pulka shot 8 --frames 2 --out sprites.png
    expect_status 0
    expect gcc @compile_flags.txt -fsyntax-only "$BALL"
    expect_same "$(jq -r '.configurations[0].includePath[0]' .vscode/c_cpp_properties.json)" include
}

reset_gives_the_original() {
    use_copy
    echo "// mine" >>"$BALL"
    git init -q --template= && commit
    pulka reset 3
    expect_status 0
    expect cmp "$BALL" "$1"
    expect grep -q mine "${BALL%/*}/backups/1-lesson.c"
}

test_reset_in_a_copy_ignores_the_learners_commits() {
    use_installation
    reset_gives_the_original "$SHARE/$BALL"
}

test_a_checkout_makes_copies_too() {
    use_installation
    PULKA=$ROOT/build/bin/pulka
    reset_gives_the_original "$SHARE/$BALL"
}

test_init_again_adds_and_updates_and_keeps_edits() {
    use_installation
    use_copy
    local point=lessons/01_moving_point/lesson.c old=tests/lessons/03_bouncing_ball/task1/solution.patch
    echo "// mine" >>"$BALL"
    echo "// newer" | tee -a "$SHARE/$BALL" >>"$SHARE/$point"
    cp -R "$SHARE/lessons/01_moving_point" "$SHARE/lessons/99_new"
    cp -R "$SHARE/tests/lessons/01_moving_point" "$SHARE/tests/lessons/99_new"
    rm "$SHARE/$old"
    sed -i 's/$/\r/' .pulka-files
    for _ in 1 2; do
        pulka init .
        expect_out "Kept your $BALL"
        expect_same "$(tail -qn 1 "$BALL" "$point")" $'// mine\n// newer'
    done
    expect test ! -e "$old"
    pulka trace 99 --frames 1
    expect_status 0
}

test_init_refuses_a_folder_with_other_files() {
    pulka init .
    expect_status 2
    expect_same "$(git status --porcelain)" ""
}

test_new_makes_a_game_and_never_overwrites() {
    pulka new ball # also the short name of lesson 1
    edit Yellow Red ball/lesson.c
    pulka new ball --from 1
    expect_status 2
    pulka trace ball --frames 1
    expect_json '.[0].draws[0] | [.x, .y]' '[400,300]'
    expect grep -q Red ball/lesson.c
    pulka new 2
    expect_status 2
    pulka new other --from 77
    expect_status 2
    expect test ! -e other
}

test_new_from_a_lesson_brings_its_rooms() {
    use_installation
    pulka new "моя игра" --from 14
    pulka trace "моя игра" --frames 2
    expect_status 0
    expect_json '.[1].draws | length > 10' true
    expect test ! -e "моя игра/README.md"
}

test_a_stand_alone_game_finds_its_files_and_gdb_finds_its_mistake() {
    use_installation
    use_display
    local shipped=("$SHARE"/assets/*.png)
    cp "${shipped[0]}" mine.png
    write_lesson game.c <<CODE
Real y1 = 1, time = 2, read = 3;
Real Distance(Real a, Real b, Real c, Real d) { return 7; }
void Draw(Real dt) {
    DrawSprite(1, 1, "${shipped[0]##*/}"); DrawSprite(1, 1, "mine.png");
    if (time++ == 2) WriteLn("sum ", y1 + read + Distance(0, 0, 0, 0));
    else DrawSprite(1, 1, "missing.png");
}
CODE
    build_game
    cd course
    run ../game
    expect_status 1
    expect_out "sum 11"
    expect_err 'no file "missing.png"'
    run gdb -nx -batch -ex run -ex backtrace ../game
    expect_out "game.c:7"
}

test_doctor_says_how_to_mend() {
    pulka doctor
    expect_status 0
    expect_out "✓ Compiler"
    expect_out "○ Window"
    echo '<fontconfig/>' >fonts.conf
    run env PATH=/nowhere FONTCONFIG_FILE="$PWD/fonts.conf" __EGL_VENDOR_LIBRARY_DIRS=/nowhere \
        ALSOFT_DRIVERS=none "$PULKA" doctor
    expect_status 2
    for cure in "install gcc" libgl1-mesa-dri fonts-dejavu-core "○ Sound"; do expect_out "$cure"; done
}

test_the_manual_has_the_version_and_the_commands() {
    use_installation
    pulka --version
    expect_out "pulka $(PKG_CONFIG_PATH=$PREFIX/lib/pkgconfig pkg-config --modversion pulka)"
    expect zgrep -q '^.SS pulka init' "$PREFIX/share/man/man1/pulka.1.gz"
}

test_the_package_depends_on_tools_and_libraries() {
    command -v dpkg-shlibdeps >/dev/null || skip "this system has no dpkg"
    installer deb
    run dpkg-deb --field "$ROOT/$(grep -o 'build/.*deb' "$TEST/out")" Depends
    for package in gcc libglfw3 libopenal1 fonts-dejavu-core patch; do expect_out "$package"; done
    expect_no_out emscripten
}

run_tests "$@"
