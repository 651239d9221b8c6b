#!/bin/sh
# Biome on the page of `ransu explore`, and Pyflakes on its tests and the other Python. With --write, Biome formats the page.
set -eu
cd "$(dirname "$0")/../.."
npx --yes @biomejs/biome@2.6.12 check --error-on-warnings "$@"
git ls-files -z '*.py' | xargs -0 pyflakes3
