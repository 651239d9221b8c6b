#!/usr/bin/env bash
# The manual's commands for the examples, from a folder that takes their files.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
commands=$(.ci/block docs/examples.md 'java/examples/run')
ln -s "$PWD/java" "$work"
cd "$work"

bash -ec "$commands" >printed.txt 2>progress.txt || { cat progress.txt >&2 && false; }
grep '^price 4\.9[34]' printed.txt
grep '^vega 28\.54[0-9]* +/- 0\.000[0-9]*, true value 28\.5435' printed.txt
[ -s terrain.png ]
