#!/usr/bin/env bash
# Ransu for Windows, under Wine: the release's DLL from C and from Java, and the archive's ransu.cmd.
# RANSU_WINDOWS_JDK may name the folder of a JDK for Windows x86-64. Otherwise micromamba installs one.
set -euo pipefail
. .ci/windows/wine.sh
work=$(mktemp -d)
trap 'stop_wine; rm -rf "$work"' EXIT
trap 'echo "windows: ${BASH_SOURCE[0]} line $LINENO failed: $BASH_COMMAND" >&2' ERR
set -E

if ! command -v zig >/dev/null; then
  micromamba create --yes --quiet --prefix "$work/zig" --channel conda-forge zig=0.15.2
  PATH=$PATH:$work/zig/bin
fi
if [ -z "${RANSU_WINDOWS_JDK:-}" ]; then
  # The newest that conda-forge has for Windows.
  CONDA_OVERRIDE_WIN=10 micromamba create --yes --quiet --prefix "$work/jdk" --channel conda-forge --platform win-64 openjdk=24.0.2
  RANSU_WINDOWS_JDK=$work/jdk/Library/lib/jvm
fi
export RANSU_WINDOWS_JDK
start_wine "$work/wine"
echo "-- $(wine --version), and $(windows_java --version 2>&1 | grep Runtime)"

copy=$work/copy
mkdir "$copy"
git ls-files -z --cached --others --exclude-standard | tar --null --files-from - --ignore-failed-read -c | tar -xC "$copy"

echo "-- the DLL"
tools/cross-build "$copy/java/core/target/classes" windows-x86_64
dll=$(find "$copy" -name libransu.dll)
.ci/windows/convention.sh "$dll" "$work/convention"
.ci/windows/c-types.sh
.ci/windows/c-tests.sh "$dll" "$work/c"

echo "-- the jars and the archive"
mvn --batch-mode --quiet --file "$copy" --projects java/cli --also-make -Prelease -DskipNative -DskipTests \
  -Dmaven.javadoc.skip -Dmaven.source.skip verify dependency:build-classpath -Dmdep.outputFile=target/class-path
.ci/windows/command.sh "$copy"/java/cli/target/ransu-*.zip "$work/command"
.ci/windows/java-tests.sh "$copy" "$work/java"
