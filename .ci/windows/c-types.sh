#!/usr/bin/env bash
# Java lays out the kernels' structs in one way for all systems, but on Windows a long has 32 bits and bit fields differ.
set -euo pipefail

layouts() {
  clang-19 --target="$1" -ffreestanding -fsyntax-only -Xclang -fdump-record-layouts-complete -Inative/include \
    -include ransu.h -xc native/src/jar.h | sed -n '/| \(struct\|union\) _/,/sizeof=/!p' | grep '|'
}
linux=$(layouts x86_64-linux-gnu)
diff <(echo "$linux") <(layouts x86_64-windows-gnu)

# A long, a literal of that type such as 1UL, or a built-in function for it such as __builtin_ctzl.
long='(?<!long )\blong\b(?! long)|\b(0x[\da-fA-F]+|\d+)[uU]?[lL][uU]?\b|__builtin_(clz|ctz|ffs|popcount|parity)l\b|\bU?LONG_M'
while read -r file; do
  if gcc -w -fpreprocessed -dD -E -P -xc "$file" | grep -P --label="$file" -H "$long"; then
    echo "a long has 32 bits on Windows: use a type of stdint.h" >&2
    exit 1
  fi
done < <(find native/src native/include -name '*.[ch]')
echo "$(grep -c sizeof= <<<"$linux") structs have Linux's layout, and no source uses a long"
