# Nothing may grow faster than its work. Each row has the large case as "ours" and the usual one,
# with a tenth of the work, as "peer". Times are processor time, of every process involved.
source "$(dirname "$0")/harness.sh"
export ALSOFT_DRIVERS=null
BENCH=$ROOT/build/bench/width_bench

# ---- Procedures. A group's row is its mean; build/width_calls.tsv has each one. ----

"$BENCH" pictures
"$BENCH" calls "$ROOT/assets" | tee "$ROOT/build/width_calls.tsv" | awk -F '\t' '
    !count[$1]++ { order[++groups] = $1 }
    { large[$1] += $3; usual[$1] += $4 }
    END {
        for (i = 1; i <= groups; i++) {
            name = order[i]; n = count[name]
            printf "a call, 10x as many: %s (%d)\t%.1f\t%.1f\tns\t< 1.5x\n",
                name, n, large[name] / n, usual[name] / n
        }
    }'
"$BENCH" maps | while read -r name large usual; do
    row "$name, 500 x 500 and 158 x 158" "$large" "$usual" ms "< 15x"
done

# ---- Commands ----

# processor STATUS COMMAND...: the seconds that it uses, if it ends with that status.
processor() {
    local TIMEFORMAT='%3U + %3S' used status=0
    used=$({ time "${@:2}" >output 2>&1; } 2>&1) || status=$?
    if ((status == $1)); then calculate "$used"; else echo failed; fi
}

# growth NAME FUNCTION USUAL [LARGE]: the function is given a size, and prints seconds.
growth() {
    row "$1" "$("$2" "${4-$(($3 * 10))}")" "$("$2" "$3")" s "< 15x"
}

# game COUNT STATEMENT: writes a game that does it so many times a frame.
game() {
    cat >game.c <<END
#include <pulka.h>
#include <stdio.h>
char text[32];
Real t;
void Draw(Real dt)
{
    t += dt;
    for (Integer i = 0; i < $1; i++) {
        Real x = fmod(i * 7.31 + t * 60, 800), y = fmod(i * 3.77, 600);
        $2;
    }
}
END
}

png() { processor 0 "$PULKA" shot game.c --frames 3 --out game.png; }
circle='DrawCircle(x, y, 3, MakeColor(x / 3, y / 2, 200))'

trace_draws() { game "$1" "$circle" && processor 0 "$PULKA" trace game.c --frames 3; }
png_draws() { game "$1" "$circle" && png; }
png_images() { game "$1" 'sprintf(text, "%d.png", i), DrawSprite(x, y, text)' && png; }
png_side() { game 1 "DrawSprite(x, y, \"side$1.png\", .scale = 0.2)" && png; }
png_glyphs() { # 100 letters from U+0410 on, in each size
    game "$1" 'sprintf(text, "%c%c", 0xD0 + (16 + i % 100) / 64, 0x80 + (16 + i % 100) % 64);
        SetTextSize(10 + i / 100), WriteAt(x, y, White, text)' && png
}
gif_draws() { game "$1" "$circle" && processor 0 "$PULKA" shot game.c --frames 20 --out game.gif; }
gif_frames() { processor 0 "$PULKA" shot 3 --frames "$1" --out game.gif; }
trace_sounds() {
    game "$1" 'PlayEffect("coin.wav", .pan = x / 800)' && processor 0 "$PULKA" trace game.c
}
trace_recording() {
    awk -v frames="$1" 'BEGIN {
        print "pulka-recording 1\nseed 1"
        for (i = 0; i < frames; i++) printf "%.6f%s\n", 0.016 + i % 7 / 1e4, i % 2 ? " -Left" : " +Left"
        print "end"
    }' >long.txt
    processor 0 "$PULKA" trace 4 --input long.txt
}

png_draws 1 >/dev/null # fills the graphics driver's cache
growth "trace, 100,000 draws" trace_draws 10000
growth "trace, 200 sounds a frame" trace_sounds 20
growth "trace, a recording of 30 minutes" trace_recording 10800
growth "shot PNG, 100,000 draws" png_draws 10000
growth "shot PNG, 1,000 different images" png_images 100
growth "shot PNG, an image of 4096 x 4096" png_side 1295 4096
growth "shot PNG, 5,000 glyphs in 50 sizes" png_glyphs 500
growth "shot GIF, 10,000 draws" gif_draws 1000
growth "shot GIF, 600 frames" gif_frames 60

# Lesson 3 is lengthened with procedures of ten lines. It is reset from a repository of its own.
lesson=$(echo lessons/03_*/lesson.c)
git init -q . && git add lessons && git -c user.name=bench -c user.email=bench commit -qm course
lengthen() {
    git checkout -q "$lesson"
    awk -v lines="$(($1 - $(wc -l <"$lesson")))" 'BEGIN {
        for (i = 0; i < lines / 10; i++)
            printf "\nReal list%d[9];\nvoid Extra%d(Integer n)\n{\n    for (Integer i = 0; i < n; i++) {\n" \
                "        list%d[i] += sin(i);\n        if (list%d[i] > n) DrawPoint(i, n, Red);\n" \
                "        WriteAt(i, n, White, \"n \", n);\n    }\n}\n", i, i, i, i
    }' >>"$lesson"
}

check_lines() { lengthen "$1" && processor 1 "$PULKA" check 3; }
hint_lines() { lengthen "$1" && processor 0 "$PULKA" hint 3; }
solution_lines() { lengthen "$1" && processor 0 "$PULKA" solution 3; }
reset_lines() { lengthen "$1" && processor 0 "$PULKA" reset 3; }

# By the clock, until the first frame has been played.
run_lines() {
    lengthen "$1"
    echo 'void Setup(void) { WriteLn("started"); }' >>"$lesson"
    : >run.log
    local start=$EPOCHREALTIME until=$((SECONDS + 20))
    "$PULKA" run 3 >run.log 2>&1 &
    until grep -q '^started' run.log || ((SECONDS > until)); do sleep 0.01; done
    if grep -q '^started' run.log; then calculate "$EPOCHREALTIME - $start"; else echo failed; fi
    kill $! && wait $! || true
}

start_display
check_lines 0 >/dev/null # compiles the checks
for command in run check hint solution reset; do
    growth "$command, a lesson of 2,500 lines" "${command}_lines" 250
done

# copies COUNT: enters a new course of so many copies of a small lesson.
copies() {
    local course
    course=$(mktemp -d -p .)
    mkdir -p "$course"/{lessons,tests/lessons}
    for number in $(seq -f %02g "$1"); do
        for part in lessons tests/lessons; do
            cp -r "$ROOT/tests/e2e/course/$part/01_ball" "$course/$part/${number}_copy"
        done
    done
    cd "$course"
}

list_lessons() { copies "$1" && processor 0 "$PULKA" list; }
prove_lessons() { copies "$1" && processor 0 "$PULKA" prove --all; }
growth "the first list, 10 lessons" list_lessons 1
growth "prove, 10 lessons" prove_lessons 1
