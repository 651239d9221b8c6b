#!/bin/bash
# Verifies the published outputs of Unity, which are not ours to distribute, when they lie beside the checkout.
set -euo pipefail
folder=../shared/reference
if [ ! -d "$folder" ]; then
  echo "skipped: there is no $folder"
  exit 0
fi
./ransu verify "$folder/unity-engine.jsonl" "$folder/unity-perlin.jsonl"
