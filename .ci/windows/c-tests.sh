#!/usr/bin/env bash
# c-tests.sh DLL FOLDER: links the C tests to the DLL and runs them under Wine. Each tries every instruction set.
set -euo pipefail
. .ci/windows/wine.sh
dll=$1 folder=$2

mkdir "$folder"
cp "$dll" "$folder"
find native/test -name '*_test.c' -printf '%f\n' | sed 's/\.c$//' | xargs -P "$(nproc)" -I {} \
  zig cc -target x86_64-windows-gnu -std=gnu11 -O2 -s -ffp-contract=off -Inative/include -Inative/src \
  native/test/{}.c "$dll" -o "$folder/{}.exe"
tests=("$folder"/*_test.exe)
printf '%s\n' "${tests[@]}" | RANSU_EXPECT_ISA=$(best_isa) xargs -P "$(nproc)" -n 1 wine
echo "${#tests[@]} C test programs passed"
