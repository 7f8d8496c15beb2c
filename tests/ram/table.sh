#!/bin/bash
# Prints the table of docs/ram.md: table.sh INGOT MOBILENET_V2 SHARED. Each tiled model is verified on
# the emulated Cortex-M4, and compared with its build for the same target without --ram or --share-io.
set -euo pipefail
ingot=$1 mobilenet=$2 shared=$3
board=examples/cortex-m/board
on_board=(--cc "$board m4 cc" --runner "$board m4 run")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

number() {
    sed -n "s/^  \"$1\": \([0-9.e-]*\).*/\1/p"
}

# Prints the bytes of RAM, the instructions, the bytes of code, and the seconds to plan.
measure() {
    local TIMEFORMAT=%U ram instructions
    { time "$ingot" info "$@" --json > "$work/info"; } 2> "$work/time"
    ram=$(number ram_bytes < "$work/info")
    instructions=$("$ingot" bench "$@" --runs 1 --json "${on_board[@]}" 2> "$work/log" | number median_seconds)
    "$ingot" compile "$@" -o "$work/model.c" > "$work/log" 2>&1
    arm-none-eabi-gcc -mcpu=cortex-m4 -mfloat-abi=hard -O2 -c "$work/model.c" -o "$work/model.o"
    echo "$ram $instructions" \
        "$(arm-none-eabi-size -A "$work/model.o" | awk '/^.text/ { sum += $2 } END { print sum }')" \
        "$(tail -n 1 "$work/time")"
}

row() {
    local name=$1 model=$2 budget=$3
    shift 3
    for target in portable cortex-m-dsp; do
        # shellcheck disable=SC2086
        "$ingot" verify "$model" --target $target $budget "$@" "${on_board[@]}" > "$work/log" 2>&1 ||
            { cat "$work/log"; exit 1; }
        # shellcheck disable=SC2086
        echo "$(measure "$model" --target $target "$@") $(measure "$model" --target $target $budget "$@")" |
            awk -v head="| $name | \`$budget\` | \`$target\`" \
                '{ printf "%s | %d | %d | %.2f | %.2f | %.1f s |\n", head, $1, $5, $6 / $2, $7 / $3, $8 }'
    done
}

echo "| model | budget | target | RAM untiled | RAM | instructions | code | planning |"
echo "|---|---|---|---|---|---|---|---|"
row "visual wake words" "$shared/models/tiny_vww_int8" "--ram 36000 --share-io"
row "visual wake words" "$shared/models/tiny_vww_int8" "--ram 48K"
row "image classification" "$shared/models/tiny_ic_int8" "--ram 24000 --share-io"
row "MobileNetV2 0.35, 144 pixels" "$shared/faults/slow/mobilenet_144_qdq/model.onnx" \
    "--ram 96K --share-io" --integer-only
row "MobileNetV2 1.0, 224 pixels" "$mobilenet" "--ram 256K --share-io" --integer-only
