#!/usr/bin/env bash
# The C library without Maven: GCC, Clang with the sanitizers, and emulated CPUs for NEON, AVX2 alone and no AVX.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# build NAME [CMAKE OPTION...]
build() {
  local name=$1
  shift
  cmake -S . -B "$work/$name" -DRANSU_WERROR=ON "$@" >/dev/null
  cmake --build "$work/$name" --parallel "$(nproc)" >/dev/null
}

# run_tests NAME [EMULATOR...]
run_tests() {
  local name=$1
  shift
  echo "C tests: $name $*"
  printf '%s\n' "$work/$name"/*_test | xargs -P "$(nproc)" -n 1 env "$@"
}

imports_nothing() {
  if readelf --wide --dynamic --dyn-syms "$work/$1/libransu.so" | grep -E 'NEEDED|UND +[^ ]'; then
    echo "the $1 library must import nothing" >&2
    return 1
  fi
}

# The first build is the manual's, in a copy, with a home folder of its own. The math survey is left out for its length.
install=$(.ci/block docs/install.md 'cmake --install')
survey=$(.ci/block docs/math.md '--survey')
cp -R .ci/outside/c "$work/outside"
.ci/block docs/install.md 'find_package' >"$work/outside/manual.cmake"
mkdir "$work/copy"
cp -R CMakeLists.txt native "$work/copy"
(
  cd "$work/copy"
  HOME="$work/my home" CFLAGS=-Werror CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) bash -ec "$install" >/dev/null
  survey=${survey% --survey}
  bash -ec "${survey//target\/c/build}" >/dev/null
)
ln -s copy/build "$work/gcc"

echo "A C program on the installed package"
cmake -S "$work/outside" -B "$work/outside/build" -DCMAKE_PREFIX_PATH="$work/my home/.local" >/dev/null
cmake --build "$work/outside/build" >/dev/null
[ "$("$work/outside/build/app")" = 4123659995 ] # as the C++ standard gives it

imports_nothing gcc
ctest --test-dir "$work/gcc" --output-on-failure
RANSU_EXPECT_ISA=0 run_tests gcc qemu-x86_64 -cpu Nehalem
RANSU_EXPECT_ISA=1 run_tests gcc qemu-x86_64 -cpu Nehalem,+xsave,+avx,+avx2
RANSU_EXPECT_ISA=0 run_tests gcc qemu-x86_64 -cpu Nehalem,+avx,+avx2 # the system does not save the registers

# Clang's optimized code is run by the release check, whose libraries zig builds with it.
build sanitized -DCMAKE_C_COMPILER=clang-19 -DRANSU_SANITIZE=ON
run_tests sanitized

build neon -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc
imports_nothing neon
RANSU_EXPECT_ISA=0 run_tests neon qemu-aarch64 -L /usr/aarch64-linux-gnu
