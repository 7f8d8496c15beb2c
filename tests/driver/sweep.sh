#!/bin/sh
# Verifies ../shared's cases on every engine and target that this machine can run or emulate.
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

all="$(dirname $models/*/test_data_set_0) $(echo ../shared/traps/*)"
# Emulation runs at about 0.1 GFLOP/s.
quick=$(echo "$all" | grep -v -e yolox_nano -e super_resolution)

sweep() {
    echo "== $1"
    shift
    "$@" >"$work/results" 2>"$work/diagnostics" || {
        status=1
        grep -v ': note: ' "$work/diagnostics"
    }
    grep -v '^ok' "$work/results"
}

emulate() {
    if command -v "$2" >/dev/null && command -v "$3" >/dev/null; then
        sweep "$1 under qemu" "$ingot" verify $quick --target "$1" --cc "$2 -static ${4:-}" \
            --runner "$3 -cpu max"
    else
        echo "skipped: $1 needs $2 and $3"
    fi
}

for engine in tcc cc reference; do
    sweep "native, $engine" "$ingot" verify $all --engine $engine
done
sweep "native, for memory" "$ingot" verify $all --optimize memory
sweep "portable, cc" "$ingot" verify $all --engine cc --target portable

for pair in avx2:avx2 avx512:avx512_vnni; do
    if grep -qw "${pair#*:}" /proc/cpuinfo; then
        sweep "${pair%:*}, cc" "$ingot" verify $all --engine cc --target "${pair%:*}"
    else
        echo "skipped: this CPU does not run ${pair%:*}"
    fi
done

for case in $all; do
    copy=$work/xml/$(basename "$case")
    mkdir -p "$copy"
    for data in "$case"/test_data_set_* "$case"/data.json; do
        [ ! -e "$data" ] || ln -s "$PWD/$data" "$copy"
    done
    "$ingot" convert "$case" -o "$copy/model.xml" || status=1
done
for engine in tcc cc; do
    sweep "through XML, $engine" "$ingot" verify "$work"/xml/* --engine $engine
done

sweep "neon under libtcc, with no compiler" env PATH= "$ingot" verify --target neon \
    $models/mnist8 $models/yunet $models/tiny_kws_int8 ../shared/traps/*
for target in neon neon-dotprod neon-i8mm; do
    emulate $target aarch64-linux-gnu-gcc qemu-aarch64
done
emulate armv7-neon arm-linux-gnueabihf-gcc qemu-arm -mfpu=neon
exit $status
