# shellcheck shell=bash
# Shared by the parts of .ci/checks/windows.sh. RANSU_WINDOWS_JDK is the folder of a JDK for Windows.

# start_wine FOLDER: a new Windows there, which ends a program that crashes instead of starting a debugger.
start_wine() {
  export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' LC_ALL=C.UTF-8
  unset DISPLAY WAYLAND_DISPLAY JDK_JAVA_OPTIONS JAVA_TOOL_OPTIONS RANSU_OPTS
  started_prefix=$1
  mkdir "$1"
  # Otherwise Wine would start all its services again for each program.
  wineserver --persistent
  wineboot --init >"$1/boot.log" 2>&1 </dev/null
}

stop_wine() {
  if [ -n "${started_prefix:-}" ]; then
    WINEPREFIX=$started_prefix wineserver --kill || true
    WINEPREFIX=$started_prefix wineserver --wait
  fi
}

# The JVM would warn, many times over, that Wine 8 cannot count the processors.
windows_java() {
  wine "$RANSU_WINDOWS_JDK/bin/java.exe" "-XX:ActiveProcessorCount=$(nproc)" "$@" </dev/null
}

# Wine shows the root folder as the drive Z.
windows_path() {
  echo "Z:${1//\//\\}"
}

windows_java_version() {
  sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$RANSU_WINDOWS_JDK/release"
}

# relabel PATH...: lets that JDK load the classes in these jars and folders, even if it is older than Java 25.
relabel() {
  python3 -B "$(dirname "${BASH_SOURCE[0]}")/relabel.py" "$(windows_java_version)" "$@"
}

# The widest instruction set of this CPU, numbered as in ransu_isa.
best_isa() {
  if grep -qw avx512bw /proc/cpuinfo; then echo 2; elif grep -qw avx2 /proc/cpuinfo; then echo 1; else echo 0; fi
}
