# The course in Chromium, on the site as `make site` builds it.
source "$(dirname "$0")/harness.sh"

make -C "$ROOT" site build/bench/site_bench.cjs packages-browsers >&2

# Of a lesson that has just been edited, as in the page.
check_seconds() {
    echo "// $RANDOM" >>"$(echo lessons/"$1"_*/lesson.c)"
    seconds "$PULKA" check "$1"
}

SITE=$ROOT/build/site NODE_PATH=$ROOT/build/npm/node_modules node "$ROOT/build/bench/site_bench.cjs" \
    "$(median_of 5 check_seconds 06)" "$(median_of 5 check_seconds 12)"
