#!/usr/bin/env bash
# Usage: run.sh [NAME...]
# Runs tests/bench/NAME_bench.sh, or all of them, one at a time. Each prints rows of name, ours,
# peer, unit and target. This judges the rows, prints a table and writes build/bench.tsv.
#
# A target is "< N" or "> N" for our own figure, "Nx" for the peer's figure over ours (times, where
# less is better), or "< Nx" for ours over the peer's. A row with no target is only reported.
set -euo pipefail
cd "$(dirname "$0")/../.."

judge() {
    awk -F '\t' -v OFS='\t' '{
        bound = $5; gsub(/[^0-9.]/, "", bound); bound += 0
        if ($5 == "") met = "yes"
        else if ($2 !~ /^-?[0-9.]+$/) met = "no"
        else if ($5 ~ /^< .*x$/) met = $2 < bound * $3 ? "yes" : "no"
        else if ($5 ~ /x$/) met = $3 + 0 >= bound * $2 ? "yes" : "no"
        else if ($5 ~ /^</) met = $2 + 0 < bound ? "yes" : "no"
        else met = $2 + 0 > bound ? "yes" : "no"
        print $1, $2, $3, $4, $5, met
        fflush()
    }'
}

show() {
    awk -F '\t' '{
        ratio = NR == 1 ? "ratio" : $2 + 0 > 0 && $3 != "" ? sprintf("%.2f", $3 / $2) : ""
        printf "%-58s %9s %9s %6s  %-10s %-8s %s\n", $1, $2, $3, ratio, $4, $5, $5 == "" ? "" : $6
        fflush()
    }'
}

suites=(tests/bench/*_bench.sh)
if (($#)); then suites=() && for name; do suites+=("tests/bench/${name}_bench.sh"); done; fi
{
    printf 'name\tours\tpeer\tunit\ttarget\tmet\n'
    for suite in "${suites[@]}"; do
        bash "$suite" || printf '%s ran to its end\tfailed\t\t\t> 0\n' "$suite"
    done | judge
} | tee build/bench.tsv | show
