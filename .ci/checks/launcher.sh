#!/usr/bin/env bash
# The start script of a release makes its AOT cache, uses it, and gives the same output wherever it cannot.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
installed="$work/my ransu"
mkdir "$installed"
cp -r java/cli/src/archive/{bin,jvm.options} java/cli/target/{ransu-cli.jar,lib} "$installed"
cd "$work"
export XDG_CACHE_HOME="$work/my cache"
unset RANSU_OPTS JDK_JAVA_OPTIONS JAVA_TOOL_OPTIONS

# The C++ standard gives this word. Nothing else may be printed, on either stream.
gives_the_word() {
  [ "$("$installed/bin/ransu" generate --engine mt19937 --seed 5489 --skip 9999 --count 1 2>&1)" = 4123659995 ]
}

echo "-- two first runs at once leave one cache"
gives_the_word &
gives_the_word
wait $!
caches=("$XDG_CACHE_HOME"/ransu/*)
[[ ${#caches[@]} = 1 && ${caches[0]} = *.aot ]]

echo "-- later runs load picocli from it"
RANSU_OPTS=-Xlog:class+load:file=classes.txt gives_the_word
grep -q ' picocli.CommandLine source: shared objects file' classes.txt

echo "-- with flags that do not suit it"
for flags in -Xshare:off -XX:-UseCompressedOops; do
  RANSU_OPTS=$flags gives_the_word
done

echo "-- with a cache that was cut short, and with no folder for one"
truncate --size 100000 "${caches[0]}"
gives_the_word
XDG_CACHE_HOME=/dev/null gives_the_word
HOME='' XDG_CACHE_HOME='' gives_the_word
