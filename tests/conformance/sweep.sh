#!/bin/sh
# Verifies every case folder in CASES at ONNX's tolerance, and holds the list of failures exact.
# Usage: sweep.sh INGOT CASES KNOWN_FAILURES LOG [verify's options]
# For the cases of an older release, OLDER names the list of how they depart from KNOWN_FAILURES.
set -eu
ingot=$1 cases=$2 known=$3 log=$4
shift 4

mkdir -p "$(dirname "$log")"
# The verdicts decide, not the exit status. A crash leaves cases without one, which fails below.
find "$cases" -mindepth 1 -maxdepth 1 -type d -print0 | sort -z |
    xargs -0 -n 40 -P "${JOBS:-2}" "$ingot" verify --rtol 1e-3 --atol 1e-7 "$@" \
        2> "$log.errors" | cat > "$log"

ls "$cases" | awk -v known="$known" -v older="${OLDER-}" -v log_file="$log" \
    -f "$(dirname "$0")/verdicts.awk" "$known" ${OLDER:+"$OLDER"} "$log" -
