# shellcheck shell=sh
# Shared by the scripts that build and run Ransu. They set $root to the top of the checkout first.
: "${root:?}"

fail() {
  echo "ransu: $*" >&2
  exit 1
}

have() {
  command -v "$1" >/dev/null 2>&1
}

# Exports JAVA_HOME as the first JDK that is 25 or newer.
find_jdk() {
  on_path=$(readlink -f "$(command -v javac)" 2>/dev/null) || true
  for home in "${JAVA_HOME:-}" "${on_path%/bin/javac}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    if [ ! -x "$home/bin/javac" ] || [ ! -r "$home/release" ]; then continue; fi
    version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$home/release")
    if [ "${version:-0}" -ge 25 ]; then
      export JAVA_HOME="$home"
      return
    fi
  done
  fail "JDK 25 or newer not found: install one (such as Temurin, from adoptium.net), or point JAVA_HOME at it"
}

# Runs Maven at the top of the checkout.
maven() {
  have mvn || fail "Maven not found: install it (apt install maven, or brew install maven)"
  (cd "$root" && mvn --batch-mode --no-transfer-progress "$@")
}

# Says whether any source is newer than the file $1. Folders count, so that deleting a source does too.
is_stale() {
  [ ! -e "$1" ] || [ -n "$(find "$root"/java/*/src/main "$root"/java/*/pom.xml "$root/bench/src" "$root/bench/pom.xml" \
    "$root/bench/spark/src" "$root/native" "$root/presets" "$root/pom.xml" "$root/CMakeLists.txt" -newer "$1" 2>/dev/null | head -n 1)" ]
}

# Builds the module in folder $1 if it is missing or stale, leaving standard input and output alone.
ensure_built() {
  stamp="$root/$1/target/built"
  is_stale "$stamp" || return 0
  mkdir -p "$root/target" "$root/$1/target"
  # Both ends of a pipeline may get here at once. The link names its owner, so a killed build blocks nobody.
  lock="$root/target/build.lock"
  until ln -s $$ "$lock" 2>/dev/null; do
    [ -w "$root/target" ] || fail "cannot build: $root/target is not writable"
    if owner=$(readlink "$lock") && ! kill -0 "$owner" 2>/dev/null; then rm -f "$lock"; else sleep 1; fi
  done
  trap 'rm -f "$lock"' EXIT
  if is_stale "$stamp"; then
    echo "ransu: building $1" >&2
    touch "$stamp.next"
    maven --quiet --projects "$1" --also-make -Dmaven.test.skip package >&2 </dev/null || fail "the build failed"
    mv "$stamp.next" "$stamp"
  fi
  rm -f "$lock"
  trap - EXIT
}
