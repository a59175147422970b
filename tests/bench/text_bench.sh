#!/usr/bin/env bash
# pulka/text.h: each procedure, a word list, and the freeing of texts.
set -euo pipefail
bench=$PWD/build/bench/text_bench
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
"$bench"
