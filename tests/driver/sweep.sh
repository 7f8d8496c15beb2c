#!/bin/bash
# Verifies ../shared's cases on every engine and target that this machine can run or emulate. The JIT
# takes them all; the slower ways take a few, or with the argument "everything" all that they can.
set -u
ingot=${INGOT:-build/ingot}
models=../shared/models
if [ ! -d $models ]; then
    echo "skipped: there is no $models"
    exit 0
fi
work=$(mktemp -d) || exit
trap 'rm -rf "$work"' EXIT
status=0

traps=$(echo ../shared/traps/*)
all="$(dirname $models/*/test_data_set_0) $traps"
few=$(echo $models/{mnist8,tiny_kws_int8})
emulated="$few $models/yunet"
some="$emulated $(echo $models/{yolox_nano,super_resolution,silero_vad,wake_word_stream})"
evaluated="$few $traps" converted=$few
if [ "${1:-}" = everything ]; then
    some=$all evaluated=$all converted=$all
    # Emulation runs at about 0.1 GFLOP/s.
    few=$(printf '%s\n' $all | grep -v -e yolox_nano -e super_resolution) emulated=$few
fi

sweep() {
    printf '%s: ' "$1"
    shift
    if "$@" >"$work/results" 2>"$work/diagnostics"; then
        tail -n 1 "$work/results"
    else
        status=1
        echo FAILED
        grep -hv -e '^ok' -e ': note: ' "$work/diagnostics" "$work/results"
    fi
}

# The target, the cases, the compiler and the emulator.
emulate() {
    if command -v "${3%% *}" >/dev/null && command -v "$4" >/dev/null; then
        sweep "$1 under qemu" "$ingot" verify $2 --target "$1" --cc "$3 -static" --runner "$4 -cpu max"
    elif [ -n "${CI:-}" ]; then
        sweep "$1 under qemu, which needs ${3%% *} and $4" false
    else
        echo "skipped: $1 needs ${3%% *} and $4"
    fi
}

through_xml() {
    for case in $1; do
        copy=$work/$2/$(basename "$case")
        mkdir -p "$copy"
        for data in "$case"/test_data_set_* "$case"/data.json; do
            [ ! -e "$data" ] || ln -s "$PWD/$data" "$copy"
        done
        "$ingot" convert "$case" -o "$copy/model.xml" || status=1
    done
    sweep "through XML, $2" "$ingot" verify "$work/$2"/* --engine "$2"
}

sweep "native, tcc" "$ingot" verify $all
sweep "native, tcc, for memory" "$ingot" verify $all --optimize memory
sweep "native, cc" "$ingot" verify $some --engine cc
sweep "reference" "$ingot" verify $evaluated --engine reference
through_xml "$all" tcc
through_xml "$converted" cc

# Cases that invite wrong numbers.
wrong=../shared/faults/wrong
awkward=$(printf '%s\n' $wrong/* | grep -v -e tflite_quant_spec)
sweep "awkward numbers" "$ingot" verify $awkward --match litert
sweep "thresholds among half weights" "$ingot" verify $wrong/half_weights_* --half-weights
sweep "a field that is refused" grep -o 'has a quant_spec' \
    <("$ingot" verify $wrong/tflite_quant_spec 2>&1)

# Weights that must stay narrow, and float16 that must reach the kernels.
slow=../shared/faults/slow
stays_narrow() {
    local file bytes
    file=$(stat -c %s "$1")
    bytes=$("$ingot" compile "$1" -o "$work/narrow.c" --weights "$2" | sed 's/.*weights //; s/ .*//')
    echo "$bytes bytes from $file"
    [ "$bytes" -le $((file * 11 / 10)) ]
}
for model in $slow/{nbits_expanded,tied_weights,fp16_conv_loops,float16_with_float_ends}; do
    sweep "${model##*/}" "$ingot" verify "$model/model.onnx" \
        --rules examples/rules/packs/no_slow_fallback.lua
    for mode in embed external; do
        sweep "its weights, $mode" stays_narrow "$model/model.onnx" $mode
    done
done

# Unusual files that must be taken, and those that must be refused, with the way out.
refused=../shared/faults/refused
taken=$(printf '%s\n' $refused/* | grep -v -e /ort_ -e /saved_with -e _string_ -e _second_)
says() { sweep "$1" grep -o -m 1 -e "$2" <("$ingot" info "$refused/$1" 2>&1); }
for engine in tcc cc; do
    sweep "unusual files, $engine" "$ingot" verify $taken --engine $engine
    sweep "a second signature, $engine" "$ingot" verify $refused/tflite_second_signature \
        --signature encode --engine $engine
done
says tflite_second_signature 'note: it has the signatures "decode", "encode"'
says tflite_signature_names 'also called next_state'
says ort_format 'give the original .onnx file'
says saved_with_all_optimisations 'with a level of ORT_ENABLE_EXTENDED'
says pipeline_with_string_category 'encode this column or text as integers'

sweep "portable, cc" "$ingot" verify $few --engine cc --target portable

# Native is the best of these that the CPU runs.
if grep -qw avx512_vnni /proc/cpuinfo; then
    sweep "avx2, cc" "$ingot" verify $few --engine cc --target avx2
else
    echo "skipped: this CPU does not run avx512"
fi

sweep "neon under libtcc, with no compiler" env PATH= "$ingot" verify --target neon \
    $models/{mnist8,yunet,tiny_kws_int8}
emulate neon "$emulated" aarch64-linux-gnu-gcc qemu-aarch64
emulate neon-dotprod "$few" aarch64-linux-gnu-gcc qemu-aarch64
emulate neon-i8mm "$few" aarch64-linux-gnu-gcc qemu-aarch64
emulate armv7-neon "$few" "arm-linux-gnueabihf-gcc -mfpu=neon" qemu-arm
exit $status
