#!/bin/sh
# The page of `ransu explore` works in a real browser, and other programs' decoders read the files of `ransu noise`.
set -eu
cd "$(dirname "$0")/../../java/cli/src/test/python"
/usr/bin/python3 -B -m unittest discover --pattern '*_test.py' "$@"
