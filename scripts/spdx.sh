#!/usr/bin/env bash
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# usage: spdx.sh [--fix] [FILE…]
# Checks that each source file starts with the licence's line, or adds it.
set -euo pipefail
cd "$(dirname "$0")/.."

tag='SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception'
fix=
[[ ${1:-} != --fix ]] || { fix=1 && shift; }
files=("$@")
(($#)) || mapfile -t files < <(git ls-files --cached --others --exclude-standard)

status=0
for file in "${files[@]}"; do
  case $file in
  # Outputs, what users copy, and test data, whose line numbers tests state.
  generated/* | defs/spirv/* | examples/* | test/lit/*.h | test/lit/*.td) continue ;;
  *.cpp | *.h | *.td | *.js) line="// $tag" ;;
  *.css) line="/* $tag */" ;;
  *.py | *.sh | *.cmake | *CMakeLists.txt | run | .ci/run) line="# $tag" ;;
  *) continue ;;
  esac
  [[ -s $file ]] || continue
  { read -r first && read -r second; } <"$file" || second=
  at=1
  [[ $first != '#!'* ]] || { at=2 && first=$second; }
  [[ $first != "$line" ]] || continue
  if [[ $fix ]]; then
    sed -i "${at}i $line" "$file"
  else
    echo "$file:$at: error: the SPDX line is missing; run scripts/spdx.sh --fix"
    status=1
  fi
done
exit $status
