#!/usr/bin/env bash
# An image that jlink makes of the core and ransu-compat, as the manual tells, has every backend and NumPy's table.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
link=$(.ci/block docs/install.md 'jlink')
version=$(sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml)
mkdir "$work/lib"
cp "java/core/target/ransu-core-$version.jar" "java/compat/target/ransu-compat-$version.jar" "$work/lib"
cp -R .ci/outside/image "$work/source"
cd "$work"

PATH=$JAVA_HOME/bin:$PATH
export JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1
javac --release 25 --module-path lib -d lib/app source/module-info.java source/app/Report.java
eval "$link"
unset JAVA_TOOL_OPTIONS

# The 10,000th word of MT19937 is given by the C++ standard, and the normal by NumPy's default_rng(42).
diff <(image/bin/java --module app/app.Report) - <<END
SCALAR 4123659995
VECTOR 4123659995
NATIVE 4123659995
0.30471707975443135
END
