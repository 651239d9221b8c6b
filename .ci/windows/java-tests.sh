#!/usr/bin/env bash
# java-tests.sh CHECKOUT FOLDER: the parity tests and the frozen digests under Wine, at each instruction set of this CPU.
# The checkout is a built copy with the DLL in its core. Its class files are changed.
set -euo pipefail
. .ci/windows/wine.sh
checkout=$1 folder=$2
core=$checkout/java/core/target
isas=(baseline avx2 avx512)
isa_names=(SSE2 AVX2 AVX-512)

# class_path PATH...: as an argument file has it, where a backslash would be an escape.
class_path() {
  echo "-cp \"$(printf 'Z:%s;' "$@")\""
}

mkdir "$folder"
IFS=: read -ra libraries <<<"$(<"$core/class-path")"
platform=$(sed 's/.*junit-platform-engine-\([0-9.]*\)\.jar.*/\1/' "$core/class-path")
mvn --batch-mode --quiet --file "$checkout" --non-recursive dependency:copy -DoutputDirectory="$folder" \
  -Dartifact="org.junit.platform:junit-platform-console-standalone:$platform"
jars=("$core"/ransu-core-*.jar "$checkout"/java/compat/target/ransu-compat-*.jar)
sources=$checkout/java/acceptance/src/test/java
"$JAVA_HOME/bin/javac" -d "$folder/digests" -cp "$(printf '%s:' "${jars[@]}" "${libraries[@]}")" -sourcepath "$sources" \
  "$sources/dev/ransu/acceptance/frozen/LibraryValues.java"
relabel "${jars[@]}" "$core/test-classes" "$folder/digests"

class_path "${jars[@]}" "$core/test-classes" "${libraries[@]}" "$folder"/junit-*.jar >"$folder/tests.args"
{
  class_path "${jars[@]}" "$folder/digests"
  echo dev.ransu.acceptance.frozen.LibraryValues
  sed -n 's/^\([^#].*)\) as [a-z]* | .*/"\1"/p' frozen/values/samplers.txt | uniq
} >"$folder/digests.args"
# JUnit's own SecureRandom would abort under Wine 8. The digests and the command run without this.
printf 'security.provider.1=SunMSCAPI\nsecurity.provider.2=SUN\n' >"$folder/security.properties"

# junit ISA SELECTION...: a test that gives up on an assumption counts as a failure, since it has compared nothing.
junit() {
  local isa=$1 log=$folder/junit-$1.log
  shift
  if ! RANSU_EXPECT_ISA=$isa windows_java --add-modules=jdk.incubator.vector --enable-native-access=ALL-UNNAMED \
    -Dransu.isa="${isas[isa]}" -Dransu.vectorBits=$((128 << isa)) -Dransu.root="Z:$checkout" \
    -Djava.security.properties="$(windows_path "$folder/security.properties")" -Djqwik.database= \
    -Djqwik.reporting.onlyfailures=true -Djqwik.seeds.whenfixed=ALLOW "@Z:$folder/tests.args" \
    org.junit.platform.console.ConsoleLauncher execute --disable-banner --disable-ansi-colors --details=tree \
    --details-theme=ascii --fail-if-no-tests --exclude-tag=slow --exclude-tag=exhaustive "$@" >"$log" 2>&1 ||
    grep -qF '[A]' "$log"; then
    grep -vF '[OK]' "$log" >&2
    return 1
  fi
  grep -o '[0-9]* tests successful' "$log"
}

# digests ISA: the JVM's log must show that they have linked every kernel that the DLL has for the jar.
digests() {
  local isa=$1 out=$folder/digests-$1.txt file kernel
  (cd "$folder" && windows_java --enable-native-access=ALL-UNNAMED -Dransu.backend=native -Dransu.isa="${isas[isa]}" \
    "-Xlog:library:library-$isa.log" @digests.args) | tr -d '\r' >"$out"
  [ "$(head -n 1 "$out")" = "NATIVE ${isa_names[isa]} on windows-x86_64" ]
  for file in $(tail -n +2 "$out" | cut -f 1 | uniq); do
    diff <(grep -v '^#' "frozen/values/$file.txt" | sort) <(sed -n "s/^$file\t//p" "$out" | sort -u) >&2
  done
  for kernel in $kernels; do
    grep -q "Found $kernel " "$folder/library-$isa.log" || { echo "no digest has linked $kernel" >&2 && return 1; }
  done
  echo "$(($(wc -l <"$out") - 1)) frozen digests"
}

kernels=$(objdump --private-headers "$(find "$core/classes" -name libransu.dll)" | grep -oE '\bransu_(jar_\w+|\w+_fill)$')
for ((isa = 0; isa <= $(best_isa); isa++)); do
  junit $isa --scan-class-path "Z:$core/test-classes" --include-tag=parity >"$folder/parity" &
  testing=$!
  digests $isa >"$folder/frozen"
  wait $testing
  grep -q 'theLibraryIsTheDefaultAndRunsTheExpectedKernels() \[OK\]' "$folder/junit-$isa.log"
  echo "${isa_names[isa]}: $(<"$folder/parity") in parity; $(<"$folder/frozen") on $(wc -w <<<"$kernels") kernels"
done
files=$(junit "$(best_isa)" --select-class dev.ransu.montecarlo.CheckpointTest \
  --select-class dev.ransu.internal.backend.LibraryFileTest)
echo "$files on checkpoints and the library's copy"
