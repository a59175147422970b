# The solver on a plain Sokoban. And, if PUZZLESCRIPT_SRC names a checkout of the reference engine
# and the conformance cases are there, our engine beside that one.
cases=$(realpath -m "${PUZZLE_CASES:-../shared/puzzlescript}")
reference=${PUZZLESCRIPT_SRC:+$(realpath -m "$PUZZLESCRIPT_SRC")}
source "$(dirname "$0")/harness.sh"

read -r pace bytes < <("$ROOT/build/bench/puzzle_bench" "$ROOT/tests/bench/puzzle_crates.txt")
row "puzzle: the solver's pace on plain Sokoban" "$pace" "" boards/s "> 500000"
row "puzzle: the solver's peak memory" "$bytes" "" "B a board" "< 100"

if [[ -z $reference || ! -f $cases/oracle.js ]]; then
    echo "puzzle: to compare with the reference, set PUZZLESCRIPT_SRC and PUZZLE_CASES" >&2
    exit
fi
PUZZLESCRIPT_SRC=$reference node "$cases/oracle.js" bench "$cases/cases" peer.tsv >/dev/null
"$ROOT/build/conformance" --time "$cases/cases" >ours.tsv

# A line a case: our milliseconds to compile and the peer's, the same to replay, and its turns.
awk -F '\t' 'NR == FNR { sub(/.*\//, "", $1); compile[$1] = $2; replay[$1] = $3; next }
    FNR > 1 { sub(/.*\//, "", $1); print compile[$1], $2, replay[$1], $6, $4 }' ours.tsv peer.tsv >both

total() { awk "{ sum += \$$1 } END { printf \"%.1f\", sum }" both; }
median_turn() { awk "\$5 > 0 { printf \"%.3f\\n\", 1000 * \$$1 / \$5 }" both | median; }

row "puzzle: replay all $(wc -l <both) cases, beside the reference" "$(total 3)" "$(total 4)" ms 8x
row "puzzle: a turn of the median case" "$(median_turn 3)" "$(median_turn 4)" us 8x
row "puzzle: compile them all" "$(total 1)" "$(total 2)" ms 10x
