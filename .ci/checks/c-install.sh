#!/usr/bin/env bash
# The C library as the manual builds and installs it, optimized by Clang as a release's is.
set -euo pipefail
. .ci/c-checks.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The build runs in a copy, with a home folder of its own. The math survey is left out for its length.
install=$(.ci/block docs/install.md 'cmake --install')
survey=$(.ci/block docs/math.md '--survey')
cp -R .ci/outside/c "$work/outside"
.ci/block docs/install.md 'find_package' >"$work/outside/manual.cmake"
mkdir "$work/copy"
cp -R CMakeLists.txt native "$work/copy"
(
  cd "$work/copy"
  HOME="$work/my home" CC=clang-19 CFLAGS=-Werror CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) bash -ec "$install" >/dev/null
  survey=${survey% --survey}
  bash -ec "${survey//target\/c/build}" >/dev/null
)
ln -s copy/build "$work/clang"

echo "A C program on the installed package"
cmake -S "$work/outside" -B "$work/outside/build" -DCMAKE_PREFIX_PATH="$work/my home/.local" >/dev/null
cmake --build "$work/outside/build" >/dev/null
[ "$("$work/outside/build/app")" = 4123659995 ] # as the C++ standard gives it

imports_nothing "$work/clang"
ctest --test-dir "$work/clang" --output-on-failure
