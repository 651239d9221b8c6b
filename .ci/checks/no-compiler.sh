#!/usr/bin/env bash
# With no C compiler, a fresh copy still builds itself on first use, keeps standard output for data, and gives the same bits.
# With no CMake, plain Maven still builds the core.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git ls-files -z | xargs -0 cp --parents -t "$work"
cd "$work"

# The 10,000th word for this seed is given by the C++ standard.
word=$(CC=/nonexistent ./ransu generate --engine mt19937 --seed 5489 --skip 9999 --count 1 2>stderr.txt) || { cat stderr.txt; exit 1; }
[ "$word" = 4123659995 ]
./ransu info | grep 'this build has no library'
if grep $'\e' stderr.txt; then exit 1; fi # Maven's colour codes

mkdir path
ln -s /usr/bin/* path
rm -f path/cmake
PATH=$work/path "$(command -v mvn)" --batch-mode --quiet -Dmaven.test.skip --projects java/core --also-make package 2>&1 |
  grep 'the native backend is left out, as it needs CMake'
