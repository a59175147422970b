# What the benchmarks share. Each runs in a scratch copy of the course as it was shipped, so that a
# learner's edits and earlier results change nothing.
set -euo pipefail
export LC_ALL=C.UTF-8

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
PULKA=$ROOT/build/bin/pulka
SCRATCH=$(mktemp -d)
export XDG_CACHE_HOME=$SCRATCH/cache XDG_DATA_HOME=$SCRATCH/data
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$SCRATCH"' EXIT
"$PULKA" init "$SCRATCH" >/dev/null
cd "$SCRATCH"

# row NAME OURS PEER UNIT TARGET
row() {
    printf '%s\t%s\t%s\t%s\t%s\n' "$1" "$2" "${3-}" "${4-}" "${5-}"
}

# Of the numbers on standard input.
median() {
    sort -g | awk '{ value[NR] = $1 } END { if (NR) print value[int((NR + 1) / 2)]; else print "failed" }'
}

calculate() {
    awk "BEGIN { printf \"%.${2:-3}f\\n\", $1 }"
}

# How long one run of a command takes. Status 1, a task still to do, is no failure.
seconds() {
    local start=$EPOCHREALTIME
    "$@" >/dev/null 2>&1 || (($? == 1)) || return
    calculate "$EPOCHREALTIME - $start"
}

# median_of COUNT COMMAND...
median_of() {
    for _ in $(seq "$1"); do "${@:2}"; done | median
}

start_display() {
    Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>display 2>/dev/null &
    until [ -s display ]; do sleep 0.05; done
    export DISPLAY=":$(cat display)"
}
