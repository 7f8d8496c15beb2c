#!/bin/bash
# Builds and runs two models in each row of toolchains.txt, or in those that match PATTERN.
# Usage: toolchains.sh INGOT ENVIRONMENTS FOLDER [PATTERN]
set -u
ingot=$1 environments=$2 out=$3 pattern=${4-}
here=$(dirname "$0")
export WINEPREFIX=$environments/wine WINEDEBUG=-all ZIG_GLOBAL_CACHE_DIR=$environments/zig-cache

# Takes the model, the target, the runner, and the compiler's words.
try() {
    local model=$1 target=$2 runner=$3 flags=(-std=c99 -O2 -Wall -Wextra -pedantic -Werror)
    shift 3
    "$ingot" compile "$here/$model.xml" -o "$out/m.c" --target "$target" --main || return
    # Ours go before the row's own flags, but after zig's subcommand.
    local words=1
    [ "${2-}" = cc ] && words=2
    set -- "${@:1:words}" "${flags[@]}" "${@:words+1}"
    if [ "$runner" = - ]; then
        "$@" -c "$out/m.c" -o "$out/m.o"
    else
        "$@" '-DINGOT_CLOCK()=(-1)' -DINGOT_CLOCKS_PER_SECOND=1 "$out/m.c" "$out/m_main.c" -lm \
            -o "$out/m.exe" && ${runner#here} "$out/m.exe"
    fi
}

mkdir -p "$out"
passed=0 failed=0
while IFS='|' read -r -u 3 targets runner compiler; do
    for target in $targets; do
        for model in mixed infinite; do
            # shellcheck disable=SC2086
            if try $model "$target" $runner ${compiler//@/$environments/} > "$out/log" 2>&1; then
                passed=$((passed + 1))
            else
                failed=$((failed + 1))
                echo "FAILED: $model.xml for $target with$compiler"
                head -n 12 "$out/log"
            fi
        done
    done
done 3< <(grep '^[a-z]' "$here/toolchains.txt" | grep -e "$pattern")
echo "$passed passed, $failed failed"
[ $failed = 0 ] && [ $passed -gt 0 ]
