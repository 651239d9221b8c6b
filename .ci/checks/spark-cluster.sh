#!/usr/bin/env bash
# ransu-spark through spark-submit: on two executor JVMs, with a task that fails, and then the documented example.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$JAVA_HOME/bin/jar" --create --file "$work/check.jar" -C java/spark/target/test-classes . \
  -C java/spark/target/classes dev/ransu/spark/example

# These runs are too short to repay the optimizing compiler. Waiting for both executors gives each some work.
export JAVA_TOOL_OPTIONS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
JDK_JAVA_OPTIONS="-Dransu.sparkLog=off" java/spark/submit --master 'local-cluster[2,1,1024]' \
  --conf spark.cores.max=2 --conf spark.scheduler.minRegisteredResourcesRatio=1 \
  --conf spark.scheduler.maxRegisteredResourcesWaitingTime=300s \
  --class dev.ransu.spark.ClusterCheck "$work/check.jar" "$work"

example=$(.ci/block docs/spark.md 'java/spark/submit')
eval "$example" | grep --fixed-strings --line-regexp "${example##*# }"
