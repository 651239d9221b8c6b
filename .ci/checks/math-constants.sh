#!/bin/sh
# The Java and C constants of the math functions are the ones that the tool derives.
set -eu
cd "$(dirname "$0")/../.."
/usr/bin/python3 -B tools/math/coefficients.py --check
