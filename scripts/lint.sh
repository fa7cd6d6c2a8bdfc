#!/usr/bin/env bash
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Runs every linter on the given files, or on the whole project. Needs build/.
set -euo pipefail
cd "$(dirname "$0")/.."

if (($#)); then
  files=("$@")
else
  mapfile -t files < <(git ls-files --cached --others --exclude-standard -- . ':!generated')
fi

status=0
# check PATTERN COMMAND…: runs COMMAND on the files whose names match.
check() {
  local pattern=$1
  shift
  { printf '%s\n' "${files[@]}" | grep -E "$pattern" || true; } |
    xargs -r -d '\n' "$@" || status=1
}

check . scripts/spdx.sh
check '\.(cpp|h)$' clang-format-22 --dry-run -Werror
check '\.py$' /usr/bin/python3 -m flake8
check '^(generator|scripts|tools|test/bench)/.*\.py$' env MYPYPATH=test/support /usr/bin/python3 -m mypy
check '(^run|^\.ci/run|\.sh)$' shellcheck

# These are compiled by their tests, or only against LLVM 19.
apart='(tools/lowering/translator|test/lit/(real-clang|tables)/Inputs)/[^/]*\.cpp$'
check "$apart" -P "$(nproc)" -I{} clang-tidy-22 --quiet {} -- -std=c++20 \
  -isystem /usr/lib/llvm-19/include -Itools/lowering -Igenerator -Igenerated -Igenerated/spirv
mapfile -t files < <(printf '%s\n' "${files[@]}" | grep -Ev "$apart")

# A file that is compiled together with its folder is checked with it too.
mapfile -t files < <(for file in "${files[@]}"; do
  grep -rlFs --include='unity_*' "$(realpath "$file")\"" build/generator build/tools || echo "$file"
done | sort -u)
check '\.(cpp|cxx)$' -n 1 -P "$(nproc)" clang-tidy-22 -p build --quiet
exit $status
