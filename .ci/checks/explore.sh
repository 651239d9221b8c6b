#!/bin/sh
# The page of `ransu explore` works in a real browser.
set -eu
cd "$(dirname "$0")/../.."
/usr/bin/python3 -B java/cli/src/test/browser/explore_test.py
