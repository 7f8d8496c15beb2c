#!/bin/sh
# Gathers in FOLDER what libtcc reads while it compiles for Arm or builds a custom kernel: its own
# library, and the headers of SIMDe and of standard C.
# Usage: jit_files.sh FOLDER
set -eu
folder=$1
rm -rf "$folder"
mkdir -p "$folder/include"
probe=$folder/probe.c
{
    for name in assert ctype errno fenv float inttypes limits locale math setjmp signal \
        stdalign stdarg stdbool stddef stdint stdio stdlib stdnoreturn string time wchar; do
        echo "#include <$name.h>"
    done
    cat codegen/support/neon.h
} > "$probe"

own=$(tcc -print-search-dirs | sed -n 's/^install: //p')
for flag in -U_GNU_SOURCE -D_GNU_SOURCE; do
    tcc -vv "$flag" -c "$probe" -o "$folder/probe.o"
done | sed -n 's,^-> *\(/.*\.h\)$,\1,p' | xargs realpath --no-symlinks | sort -u | while read -r header; do
    name=$(echo "$header" | sed "s,^$own/include/,,; s,^/usr/include/\([^/]*-linux-gnu/\)\?,,")
    install -D -m 644 "$header" "$folder/include/$name"
done
rm "$probe" "$folder/probe.o"
install -m 644 "$own/libtcc1.a" "$folder"

# libtcc insists on a C library to link with, though it takes the functions from the running one.
echo 'GROUP ( )' > "$folder/libc.so"
