#!/bin/sh
# Runs XML cases, with their options, and other models on the simulated AVR, and counts the verdicts.
# Usage: sweep.sh INGOT FOLDER MODEL...
set -u
ingot=$1 out=$2
shift 2

mkdir -p "$out"
for model in "$@"; do
    options=$(sed -n 's/.*<!-- options: \(.*\) -->.*/ \1/p' "$model" |
        sed 's/ weights=external//; s/ / --/g') # the board has no files
    # shellcheck disable=SC2086
    echo "$("$(dirname "$0")/run.sh" "$ingot" "$out" "$model" $options): $model"
done > "$out/verdicts"
cut -d: -f1 "$out/verdicts" | sort | uniq -c
grep -q ^passed "$out/verdicts" && ! grep ^FAILED "$out/verdicts"
