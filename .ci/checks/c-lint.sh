#!/usr/bin/env bash
# Formatting and clang-tidy for all C.
set -euo pipefail

git ls-files -z '*.c' '*.h' '*.cpp' | xargs -0 clang-format-19 --dry-run --Werror

# The kernels are linted in their widest and their plainest form, which between them hold nearly every line.
# The analyzer would follow their loops for minutes, so it gets a tenth of its usual budget for each function.
tidy() {
  xargs -P "$(nproc)" -I{} clang-tidy-19 --quiet {} -- -std=c11 -Inative/include -Inative/src -DRANSU_BUILDING \
    -Xclang -analyzer-config -Xclang max-nodes=22500 "$@" 2> >(grep -v ' generated\.$' >&2)
}
printf '%s\n' native/src/*.c native/test/*.c | tidy -ffp-contract=off
printf '%s\n' native/src/kernels/*.c | tidy -DRANSU_TARGET_BASELINE
printf '%s\n' native/src/kernels/*.c | tidy -DRANSU_TARGET_AVX512 -mavx512f -mavx512dq -mavx512bw -mavx512vl
