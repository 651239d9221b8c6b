#!/usr/bin/env bash
# ShellCheck on every script. Java's linters and its format check run with the build, under -Plint.
set -euo pipefail

git grep -lzE '^(#!.*\b(ba)?sh|# shellcheck shell=.*)$' -- ':!*.md' | xargs -0 shellcheck --external-sources
