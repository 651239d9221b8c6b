#!/usr/bin/env bash
# command.sh ZIP FOLDER: the archive's ransu.cmd in Wine's cmd, beside the same archive's script on Linux.
set -euo pipefail
trap 'echo "command.sh: line $LINENO failed: $BASH_COMMAND" >&2; cat err >&2' ERR
set -E
. "$PWD/.ci/windows/wine.sh"
zip=$1 folder=$2
installed="$folder/Program Files (x86)"

mkdir -p "$folder/my files" "$folder/temp"
unzip -q "$zip" -d "$folder/linux"
unzip -q "$zip" -d "$installed"
jar=$(echo "$installed"/*/ransu-cli.jar)
"$JAVA_HOME/bin/javac" -proc:none -cp "$jar" -d "$folder/classes" .ci/windows/{ClosesPipe,ShowsCommand}.java
relabel "$jar" "$installed"/*/lib/ransu-*.jar "$folder/classes"
bin=$(windows_path "$(echo "$installed"/*/bin)")
script=$(echo "$folder"/linux/*/bin/ransu)
cd "$folder/my files"

linux() {
  RANSU_OPTS=-Xshare:auto "$script" "$@"
}

# script_of LINE: a batch file gets the line to cmd as it would be typed, where Wine would quote an argument again.
script_of() {
  printf '%s\r\n' '@echo off' "set \"JAVA_HOME=$(windows_path "$RANSU_WINDOWS_JDK")\"" "set \"PATH=$bin;%PATH%\"" \
    "set \"TMP=$(windows_path "$folder/temp")\"" "$1" >line.bat
}

# cmd STATUS LINE: runs the line, which must end with that status. What it prints is in the files out and err.
cmd() {
  local status=0
  script_of "$2"
  wine cmd /c line.bat </dev/null 2>err | cat >out || status=$?
  [ $status = "$1" ] || { echo "status $status from: $2" >&2 && return 1; }
}

# Standard error has nothing but what Wine 8 and the JVM say about calls that Wine lacks.
was_quiet() {
  ! grep -qvE 'process group affinity failed|^wine: Read access denied for device' err
}

# same_as_linux ARGUMENTS: they are typed in the same way into both shells. Windows uses the DLL, and Linux Java.
same_as_linux() {
  cmd 0 "set \"RANSU_OPTS=-Dransu.backend=native\" & ransu $1"
  was_quiet
  eval "linux $1" | cmp - out
}

echo "-- ransu.cmd: the backend, and Linux's bytes"
cmd 0 'ransu info'
grep 'native  available .* on windows-x86_64' out
grep -q 'Default backend: native' out
cmd 0 'ransu verify'
grep -E '^native: [0-9]+ passed, 0 mismatched, 0 could not run' out
same_as_linux 'generate --seed 1 --dist lognormal:0,1 --count 1e6 --format raw'
same_as_linux 'generate --engine "xoshiro256**" --seed 1 --stream "a b/7" --type f64 --count 1000'
same_as_linux 'sobol --dimensions 5 --count 2pow10 --seed 1'
same_as_linux 'noise --seed 1 --size 99x65 --red preset=clouds --green "type=cellular frequency=0.03" --format exr'
cmd 0 'ransu lab lattice --engine randu --dim 3 -o planes.png'
linux lab lattice --engine randu --dim 3 | diff - <(tr -d '\r' <out)
[ -s planes.png ]
cmd 0 'ransu generate'
grep -q 'repeat this run with --seed' err

echo "-- powers"
touch 2010 # which 2**10 would match
for count in 2pow10 '"2^10"' 0x400; do
  same_as_linux "generate --engine lcg:7pow5,0,2pow31-1 --seed 1 --count $count"
done
cmd 0 'ransu generate --seed 1 --count 10^3'
[ "$(wc -l <out)" = 103 ]

echo "-- exit statuses"
cmd 2 'ransu generate --count many'
grep -q 'not a whole number' err
cmd 2 'ransu generate --seed 1 --stream "level/??"' # as Java gets a name that the code page lacks
grep -q 'code page' err
echo '{"engine":"mt19937","seed":"5489","values":["1"]}' >wrong.jsonl
cmd 1 'ransu verify wrong.jsonl'
cmd 1 "set JAVA_HOME=& ransu info"
grep -q 'Java 25 or newer not found' err

echo "-- files"
normals='--dist normal --count 1000 --format raw'
echo old >'part 1.bin'
chmod 600 'part 1.bin' # to Wine, an access list without Everyone
cmd 0 "ransu generate --seed 7 $normals --save \"my job.state\" -o \"part 1.bin\""
cmd 0 "ransu generate --restore \"my job.state\" $normals --save \"my job.state\" -o \"..\\my files\\part 2.bin\""
linux generate --seed 7 --dist normal --count 2000 --format raw --save linux.state | cmp - <(cat 'part 1.bin' 'part 2.bin')
cmp linux.state 'my job.state'
[[ $(stat -c %a 'part 1.bin') == *0 ]]
cmd 2 'ransu generate --restore "my job.state" >>"my job.state"'
grep -q 'the same file as standard output' err
cmd 2 'ransu generate --seed 1 --count 1 -o a.bin --save A.BIN'
cmd 1 'ransu generate --seed 1 -o "my job.state" <"my job.state"'
grep -q 'open in another program' err
cmp linux.state 'my job.state'
for nowhere in '-o NUL' '-o nul' '-o /dev/null' '>NUL'; do
  cmd 0 "ransu generate --seed 1 --count 1000 --format raw $nowhere"
  [ ! -s out ]
done
same_as_linux 'generate --seed 1 -o /dev/stdout'
[ -z "$(find . -iname nul -o -iname a.bin -o -name '*.part')" ]

echo "-- a command that ransu explore shows"
shown=$("$JAVA_HOME/bin/java" -cp "../classes:$jar" "-Dransu.launcher=$script" ShowsCommand)
RANSU_OPTS=-Xshare:auto sh -c "$shown"
mv noise.r16 linux.r16
shown=$(windows_java -cp "../classes;Z:$jar" "-Dransu.launcher=$bin\\ransu.cmd" ShowsCommand 2>err)
cmd 0 "$shown"
cmp linux.r16 noise.r16

echo "-- a console"
script_of 'ransu generate --seed 1 --count 1 --format raw'
status=0
script --quiet --return --command 'wine cmd /c line.bat' /dev/null </dev/null >err || status=$?
[[ $status == 2 && $(<err) == *'this output is binary'* ]]

echo "-- a closed pipe, and a full disk"
script_of 'ransu generate --seed 1 --format raw'
windows_java -cp ../classes ClosesPipe cmd /c line.bat 2>err
was_quiet
script_of 'ransu generate --seed 1 --count 1e12 --save lost.state'
status=0
windows_java -cp ../classes ClosesPipe cmd /c line.bat 2>err || status=$?
[[ $status == 1 && ! -e lost.state && $(<err) == *'the pipe closed early'* ]]
script_of 'ransu generate --seed 1'
status=0
wine cmd /c line.bat </dev/null >/dev/full 2>err || status=$?
[[ $status == 1 && $(<err) == *'cannot write standard output'* ]]

echo "-- sixteen JVMs in one temporary folder"
touch -d yesterday "$folder/temp/ransu-native-old.dll"
script_of 'ransu generate --engine mt19937 --seed 5489 --skip 9999 --count 1 --backend native'
seq 16 | xargs -P 16 -I {} wine cmd /c line.bat 2>err | cat >out
[ "$(grep -cx 4123659995 out)" = 16 ]
[ ! -e "$folder/temp/ransu-native-old.dll" ]
