#!/bin/sh
# Makes the maps in web/assets from Debian's marble-qt-data and stellarium-data, installed or
# unpacked (dpkg-deb -x) under ROOT. Needs ImageMagick and cwebp.
# Each map is equirectangular, with north at the top and the prime meridian in the middle.
set -eu

share=${1:?usage: tools/make-textures.sh ROOT}/usr/share
earth=$share/marble/data/maps/earth
assets=$(dirname "$0")/../web/assets
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# reduce NAME QUALITY SOURCE [IMAGEMAGICK OPTIONS]
reduce() {
    name=$1 quality=$2
    shift 2
    convert "$@" "$scratch/$name.png"
    cwebp -quiet -m 6 -sharp_yuv -q "$quality" "$scratch/$name.png" -o "$assets/$name.webp"
}

reduce earth-day 82 "$earth/bluemarble/bluemarble.jpg"
# The source paints unlit land blue, so the red channel above that level is the lights alone.
reduce earth-night 70 "$earth/citylights/citylights.jpg" \
    -channel R -separate +channel -level 19%,100%
reduce luna 62 "$share/stellarium/textures/moon_4k.jpg"
