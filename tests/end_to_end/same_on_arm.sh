#!/bin/sh
# The NEON build, under qemu, must draw the pixels and reach the states that this machine does. Usage: same_on_arm.sh BUILD
set -eu
trace() {
    for level in maps/*.trbl; do
        "$@" replay "$level" "${level%.trbl}.script" --json
        for size in 320x200 1283x719; do
            "$@" shot "$level" --size $size -o "$build/arm/shot.png"
            cksum <"$build/arm/shot.png"
        done
    done
}
build=$1
trace "$build/trbl" >"$build/arm/native.trace"
trace qemu-aarch64 "$build/arm/trbl" | diff - "$build/arm/native.trace"
echo "The same $(wc -l <"$build/arm/native.trace") states and pictures on Arm."
