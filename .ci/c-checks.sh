# shellcheck shell=bash
# Shared by the checks that test a build of the C library. FOLDER is a CMake build folder.

# run_tests FOLDER [EMULATOR...]
run_tests() {
  local folder=$1
  shift
  echo "C tests: $(basename "$folder") $*"
  printf '%s\n' "$folder"/*_test | xargs -P "$(nproc)" -n 1 env "$@"
}

# imports_nothing FOLDER
imports_nothing() {
  local symbols
  symbols=$(readelf --wide --dynamic --dyn-syms "$1/libransu.so")
  if grep -E 'NEEDED|UND +[^ ]' <<<"$symbols"; then
    echo "$1/libransu.so must import nothing" >&2
    return 1
  fi
}
