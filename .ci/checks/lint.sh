#!/usr/bin/env bash
# Formatting for Java, and ShellCheck. Error Prone and NullAway run with the build, under -Plint.
set -euo pipefail

mvn --batch-mode --quiet spotless:check
git grep -lzE '^(#!.*\b(ba)?sh|# shellcheck shell=.*)$' -- ':!*.md' | xargs -0 shellcheck --external-sources
