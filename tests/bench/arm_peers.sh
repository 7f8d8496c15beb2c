#!/bin/sh
# Unpacks AArch64 builds of Python and of the peers into a folder, in which qemu can run them.
# usage: arm_peers.sh FOLDER
set -eu
mkdir -p "$1"
root=$(realpath "$1")
apt=$root/apt
mkdir -p "$apt/lists/partial" "$apt/archives/partial" "$root/proc"

# An apt of its own, which believes that nothing is installed.
touch "$apt/status"
cat > "$apt/config" <<END
APT { Architecture arm64; Architectures { arm64; }; Install-Recommends false; Sandbox::User "$(id -un)"; };
Dir { Cache "$apt"; State "$apt"; State::status "$apt/status"; };
END
apt-get -qq -c "$apt/config" update
apt-get -qq -c "$apt/config" --download-only install python3 libstdc++6
find "$apt/archives" -name '*.deb' -exec dpkg-deb --extract {} "$root" \;
rm -r "$apt"

version=$(readlink "$root/usr/bin/python3" | sed s/python//)
grep -E '^(ai-edge-litert|numpy|onnxruntime)==' "$(dirname "$0")/../requirements.txt" |
    xargs python3 -m pip install --quiet --only-binary :all: --python-version "$version" \
        --platform manylinux_2_17_aarch64 --platform manylinux_2_27_aarch64 \
        --platform manylinux_2_28_aarch64 --target "$root/usr/lib/python3/dist-packages"

# The peers pick their kernels by this file, which would otherwise be the host's. A Neoverse N1:
cat > "$root/proc/cpuinfo" <<END
processor	: 0
Features	: fp asimd aes pmull sha1 sha2 crc32 atomics fphp asimdhp cpuid asimdrdm lrcpc dcpop asimddp
CPU implementer	: 0x41
CPU architecture: 8
CPU variant	: 0x3
CPU part	: 0xd0c
CPU revision	: 1

END
