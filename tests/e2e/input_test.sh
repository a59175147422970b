# <pulka/input.h> in a real window, whose gamepads are made up, and in a check.
source "$(dirname "$0")/harness.sh"

write_reporter() {
    write_lesson <<'END'
#include <pulka/input.h>
const TKey Keys[] = {KeySemicolon, KeyQuote, KeySlash, KeyBackslash, KeyLeftBracket, KeyRightBracket,
    KeyBackquote, KeyStar, KeyPlus, KeyInsert, KeyDelete, KeyHome, KeyEnd, KeyPageUp, KeyPageDown};
Boolean asks;
Integer frame;
void Draw(Real dt)
{
    if (++frame == 2) WriteLn("ready");
    for (Integer i = 0; i <= High(Keys); i++)
        if (KeyPressed(Keys[i])) WriteLn("key ", i);
    if (KeyPressed(KeySpace)) WriteLn("space"), asks = true;
    if (asks && KeyPressed(Pad(1, PadY))) WriteLn("second ", StickX(1), " ", RightStickY(1));
}
END
}

test_a_window_has_the_rest_of_the_keyboard_and_two_gamepads() {
    write_reporter
    gcc -shared -fPIC -o "$TEST/gamepad.so" "$ROOT/tests/e2e/gamepad.c"
    use_display
    GAMEPADS=$TEST/pads LD_PRELOAD=$TEST/gamepad.so open_window 1
    eventually out_has ready
    local key count=0
    for key in semicolon apostrophe slash backslash bracketleft bracketright grave KP_Multiply KP_Add \
        Insert Delete Home End Prior Next; do
        xdotool key $key
        eventually grep -qx "key $((count++))" "$TEST/out"
    done
    printf '0 0\n' >"$TEST/pads"
    eventually out_has space
    printf '0 0\n3 -0.6\n' >"$TEST/pads"
    eventually out_has "second -0.5 0"
}

test_a_check_presses_them_and_its_recording_has_them() {
    write_reporter
    cat >"$CHECKS/check.c" <<'END'
#include <pulka/check.h>
#include <pulka/input.h>
Basic("It fails", .runs = 1)
{
    Press(KeyDelete);
    Press(PadA);
    TiltStick(1, 0.25, 0);
    TiltRightStick(1, 0, -3);
    Press(Pad(1, PadY));
    Fail(Printed(0), Printed(2), Printed(4));
}
END
    pulka check 1 --json
    expect_json '.[0].checks[0].message | gsub("\\s+"; " ") | rtrimstr(" ")' '"key 10 space second 0.25 -1"'
    local recording
    recording=$(jq -r '.checks[0].replay | split(" ") | last' "$TEST/out")
    expect grep -qF '+Pad1Y stick 1 0.25 0 rightstick 1 0 -1' "$recording"
    pulka trace 1 --input "$recording" --frames 6
    expect_json 'map(.printed // "") | add' '"key 10\nready\nspace\nsecond 0.25 -1\n"'
}

test_a_key_of_the_unit_needs_its_header() {
    write_lesson <<<'void Draw(Real dt) { if (KeyPressed(KeyDelete)) WriteLn(1); }'
    pulka trace 1
    expect_err "#include <pulka/input.h>"
}

run_tests "$@"
