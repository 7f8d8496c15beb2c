#!/bin/sh
# Puts in FOLDER the licence notice of the Debian package behind each FILE, with the version of its
# source, and the licences that the notice only points to.
# Usage: notices.sh FOLDER FILE...
set -eu
folder=$1
shift
mkdir -p "$folder"
for file; do
    # dpkg knows some files under /lib and others under /usr/lib, which are one folder.
    file=$(realpath "$file")
    package=$(dpkg-query --search "$file" "${file#/usr}" 2>&1 | sed -n '/^dpkg-query/d; s/[:,].*//p')
    notice=$folder/$package.txt
    dpkg-query --show --showformat 'From the Debian source package ${source:Package} ${source:Version}.\n' \
        "$package" | uniq > "$notice"
    cat "/usr/share/doc/$package/copyright" >> "$notice"
    for licence in /usr/share/common-licenses/*; do
        if grep -qwF "$licence" "$notice"; then cp -L "$licence" "$folder"; fi
    done
done
