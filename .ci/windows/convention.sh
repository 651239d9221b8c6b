#!/usr/bin/env bash
# convention.sh DLL FOLDER: runs convention.py on a DLL that it must refuse, and then on this one.
set -euo pipefail
dll=$1 folder=$2

mkdir "$folder"
zig cc -target x86_64-windows-gnu -O2 -s -shared -nostdlib -ffreestanding -fno-stack-protector -mno-stack-arg-probe \
  .ci/windows/faulty.c -o "$folder/faulty.dll"
faults=$(! python3 -B .ci/windows/convention.py "$folder/faulty.dll" 2>&1)
for fault in 'two_large_frames takes .* without a probe' 'two_large_frames .* and the limit is' 'variable_frame takes stack' \
  'clobbers writes rsi' 'clobbers writes xmm6' 'red_zone uses' 'misaligned takes'; do
  grep -q "$fault" <<<"$faults" || { echo "convention.py no longer finds: $fault" >&2 && exit 1; }
done

python3 -B .ci/windows/convention.py "$dll"
