#!/bin/sh
# Makes a Debian package in FOLDER of what `make install PREFIX=/usr` left in FOLDER/debian/ingot.
# Usage: deb.sh FOLDER VERSION MAINTAINER
set -eu
notices=$(realpath "$(dirname "$0")/notices.sh")
cd "$1"
version=$2 maintainer=$3 root=debian/ingot
library=$(find $root -type f -name 'libingot.so.*')
soname=$(objdump -p "$library" | sed -n 's/ *SONAME *libingot.so.//p')

strip --strip-unneeded $root/usr/bin/ingot "$library"
find $root -name libingot.a -exec strip --strip-debug {} +
gzip -9n $root/usr/share/man/man1/ingot.1
"$notices" $root/usr/share/doc/ingot/licenses /usr/include/libtcc.h

mkdir -p $root/DEBIAN
echo 'Source: ingot' > debian/control
echo "libingot $soname ingot (>= $version)" > $root/DEBIAN/shlibs
echo 'activate-noawait ldconfig' > $root/DEBIAN/triggers
linked=$(dpkg-shlibdeps -O $root/usr/bin/ingot "$library")

# The JIT reads tcc's library, and the headers of C and of SIMDe.
cat > $root/DEBIAN/control <<END
Package: ingot
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk $root/usr | cut -f1)
Depends: ${linked#shlibs:Depends=}, tcc, libc6-dev, libsimde-dev
Recommends: gcc | clang
Suggests: cmake, graphviz, pkg-config
Built-Using: $(dpkg-query --show --showformat '${source:Package} (= ${source:Version})' libtcc-dev)
Section: devel
Priority: optional
Description: compiles neural networks to standalone C
 ingot reads ONNX, TFLite, OpenVINO IR and its own XML, and writes one C file
 that needs only libm. A built-in JIT runs the model at once. This package has
 the command, the libraries, their header and a CMake package.
END
(cd $root && find usr -type f -exec md5sum {} + > DEBIAN/md5sums)
chmod -R u=rwX,go=rX $root
dpkg-deb --root-owner-group --build $root ..
