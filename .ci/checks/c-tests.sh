#!/usr/bin/env bash
# The C library without Maven: under the sanitizers, and for NEON under QEMU.
set -euo pipefail
. .ci/c-checks.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# build NAME [CMAKE OPTION...]
build() {
  local name=$1
  shift
  cmake -S . -B "$work/$name" -DRANSU_WERROR=ON "$@" >/dev/null
  cmake --build "$work/$name" --parallel "$(nproc)" >/dev/null
}

build sanitized -DCMAKE_C_COMPILER=clang-19 -DRANSU_SANITIZE=ON
run_tests "$work/sanitized"

build neon -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc
imports_nothing "$work/neon"
RANSU_EXPECT_ISA=0 run_tests "$work/neon" qemu-aarch64 -L /usr/aarch64-linux-gnu
