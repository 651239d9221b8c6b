#!/usr/bin/env bash
# With no C compiler, a fresh copy still builds itself on first use, keeps standard output for data, and gives the same bits.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git ls-files -z | xargs -0 cp --parents -t "$work"
cd "$work"

# The 10,000th word for this seed is given by the C++ standard.
word=$(CC=/nonexistent ./ransu generate --engine mt19937 --seed 5489 --skip 9999 --count 1)
[ "$word" = 4123659995 ]
./ransu info | grep 'this build has no library'
