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
find native/src native/test -name '*.c' -not -path 'native/src/kernels/*' | tidy -ffp-contract=off
find native/src/kernels -name '*.c' | tidy -DRANSU_TARGET_BASELINE
find native/src/kernels -name '*.c' | tidy -DRANSU_TARGET_AVX512 -mavx512f -mavx512dq -mavx512bw -mavx512vl
