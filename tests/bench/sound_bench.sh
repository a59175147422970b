# What sound costs. Times are processor time.
source "$(dirname "$0")/harness.sh"
export ALSOFT_DRIVERS=null
BENCH=$ROOT/build/bench/sound_bench

# The peak memory in MB of `pulka run` and its game, five seconds into playing something.
game_memory() {
    printf '#include <pulka.h>\nInteger n;\nvoid Draw(Real dt)\n{\n%s;\n%s\n}\n' "$1" \
        'if (++n == 300) WriteLn("played");' >game.c
    "$PULKA" run game.c >game.log &
    local studio=$! until=$((SECONDS + 60)) id
    until grep -qs played game.log || ((SECONDS > until)); do sleep 0.2; done
    for id in $studio $(pgrep -P $studio); do cat "/proc/$id/status"; done |
        awk '$1 == "VmHWM:" { sum += $2 } END { print sum / 1024 }'
    kill $studio && wait $studio || true
    grep -q played game.log && rm game.log
}

start_display
"$BENCH" write long.ogg
"$BENCH" write long.wav
game_memory 'PlayEffect("coin.wav")' >/dev/null # fills the graphics driver's cache
game=$(game_memory 'PlayEffect("coin.wav")')
player=$("$BENCH" effect "$ROOT/assets/coin.wav")
for file in long.ogg long.wav; do
    memory=$(game_memory "PlayMusic(\"$file\")")
    row "memory that ten minutes of .${file#*.} add to a game" "$(calculate "$memory - $game" 2)" "" MB "< 5"
    memory=$("$BENCH" music $file)
    row "  and to the player alone, played to the end" "$(calculate "$memory - $player" 2)" "" MB "< 5"
done

times=$("$BENCH" 200 "$ROOT"/assets/*.wav)
row "start 200 sounds at once" "${times% *}" "" ms "< 1"
row "mix a frame of them" "${times#* }" "" ms
times=$("$BENCH" 100000 "$ROOT"/assets/*.wav)
row "start 100,000 sounds at once" "${times% *}" "" ms "< 16"
