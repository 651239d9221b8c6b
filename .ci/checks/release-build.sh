#!/usr/bin/env bash
# Ransu as a user meets it: a clone of the last commit, installed and released, then used from other folders.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "release-build: line $LINENO failed: $BASH_COMMAND" >&2' ERR
set -E

if ! command -v zig >/dev/null; then
  micromamba create --yes --quiet --prefix "$work/zig" --channel conda-forge zig=0.15.2
  PATH=$PATH:$work/zig/bin
fi
install_the_core=$(.ci/block docs/install.md 'mvn install')
build_a_release=$(.ci/block docs/install.md 'tools/release')
install_the_command=$(.ci/block docs/install.md 'tar -xzf')
clone=$work/clone
git clone --quiet "file://$PWD" "$clone"
cp -R .ci/outside "$work"
cd "$work"

# The 10,000th word of MT19937 for seed 5489, as the C++ standard gives it.
word=4123659995
version=$(sed -n 's|^  <version>\(.*\)</version>|\1|p' "$clone/pom.xml")
release=$clone/target/release
core=dev/ransu/ransu-core/$version/ransu-core-$version.jar

# Maven with a local repository that starts empty.
outside_maven() {
  MAVEN_OPTS="--sun-misc-unsafe-memory-access=allow -XX:TieredStopAtLevel=1" \
    mvn --batch-mode --quiet -Dmaven.repo.local="$work/m2" "$@"
}

libraries_in() {
  unzip -Z1 "$1" | sed -n 's|.*/\(.*\)/libransu\..*|\1|p' | sort | paste -sd ' '
}

# fills BACKEND WARNING JAVA_ARGUMENT...: an empty WARNING means that nothing at all is printed beside the result.
fills() {
  local backend=$1 warning=$2
  shift 2
  [ "$("$JAVA_HOME/bin/java" "$@" 2>stderr.txt)" = "$word $backend" ]
  if [ -n "$warning" ]; then grep -q "$warning" stderr.txt; else [ ! -s stderr.txt ]; fi
}

build_maven_project() {
  rm -rf outside/java/target
  outside_maven --file outside/java -Dransu.version="$version" -Dransu.repository="file://$release/repository" compile
}

# uses_the_jar MODULE JAVA_ARGUMENT...: with each flag, both and neither.
uses_the_jar() {
  local access=--enable-native-access=$1 vector=--add-modules=jdk.incubator.vector
  shift
  fills NATIVE 'Using incubator modules' "$access" "$vector" "$@"
  fills NATIVE '' "$access" "$@"
  fills NATIVE 'restricted method' "$@"
  fills VECTOR 'Using incubator modules' --illegal-native-access=deny "$vector" "$@"
  fills SCALAR '' --illegal-native-access=deny "$@"
}
path=outside/java/target/classes:m2/$core

# One thread's work for the most part, so it runs beside the release.
install_from_source() {
  echo "-- mvn install, and a Maven project on it"
  (cd "$clone" && eval "outside_maven -Dmaven.test.skip ${install_the_core#mvn }")
  [ "$(libraries_in "m2/$core")" = linux-x86_64 ]
  build_maven_project
  fills NATIVE '' --enable-native-access=ALL-UNNAMED -cp "$path" outside.Fill
}
install_from_source &
installing=$!

echo "-- the release"
(cd "$clone" && eval "$build_a_release")
wait $installing
[ "$(libraries_in "$release/repository/$core")" = "linux-aarch64 linux-x86_64 macos-aarch64 macos-x86_64 windows-x86_64" ]
[ "$(cd "$release/repository/dev/ransu" && echo *)" = "ransu-compat ransu-core ransu-lab ransu-spark" ]
for folder in "$release"/repository/dev/ransu/*; do
  artifact=$folder/$version/$(basename "$folder")-$version
  unzip -qt "$artifact.jar" META-INF/LICENSE META-INF/NOTICE >/dev/null
  unzip -qt "$artifact-sources.jar" '*/package-info.java' >/dev/null
  unzip -qt "$artifact-javadoc.jar" '*/package-summary.html' >/dev/null
  grep -q '<name>Apache-2.0</name>' "$artifact.pom"
done

# A second time, elsewhere and in another time zone. The libraries take long, so one of each file format is built again.
release_again() {
  git clone --quiet "file://$clone" "second clone"
  unzip -q "$release/repository/$core" '*/libransu.*' -d libraries
  "second clone/tools/cross-build" libraries linux-aarch64 macos-aarch64 windows-x86_64
  TZ=Asia/Tokyo RANSU_LIBRARIES=$work/libraries "second clone/tools/release"
  diff --recursive --brief "$release" "second clone/target/release"
  echo "-- a second release has the same bytes"
}
release_again &
repeating=$!

echo "-- a Maven project on the release, on the class path and the module path"
rm -rf m2/dev/ransu
build_maven_project
cmp "m2/$core" "$release/repository/$core"
uses_the_jar ALL-UNNAMED -cp "$path" outside.Fill
uses_the_jar dev.ransu --module-path "$path" --module outside/outside.Fill

echo "-- the archive, in a path with a space and through a link"
home="$work/my home"
mkdir "$home"
# shellcheck disable=SC2016
(cd "$clone" && HOME=$home bash -ec "$install_the_command"'
  set +e; COMP_WORDS=(ransu generate --eng) COMP_CWORD=2 COMP_LINE="ransu generate --eng"
  _complete_ransu 2>/dev/null; [ "${COMPREPLY[*]}" = --engine ]')
unzip -q "$release/ransu-$version.zip" -d zipped
diff --recursive "$home/.local/share" zipped
ln -s "$home/.local/bin/ransu" ransu
unset JAVA_HOME
[ "$(./ransu generate --engine mt19937 --seed 5489 --count 10000 --backend native 2>&1 | tail -n 1)" = $word ]
./ransu verify >/dev/null
# These hold zig's floating-point code to the scalar definitions.
for job in 'generate --seed 1 --dist lognormal:0,1 --count 1000000' 'noise --type simplex --seed 1 --size 257x99 --octaves 5'; do
  for backend in native vector scalar; do
    # shellcheck disable=SC2086
    ./ransu $job --format raw --backend $backend -o "$backend.raw"
  done
  cmp native.raw scalar.raw
  cmp vector.raw scalar.raw
done

wait $repeating
