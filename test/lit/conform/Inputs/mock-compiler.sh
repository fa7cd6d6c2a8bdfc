#!/usr/bin/env bash
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# usage: mock-compiler.sh crash|hang -cl-std=… -c FILE -o FILE
# clang, but for what it does when the file calls popcount.
echo "$*" >>"$LOG"
how=$1
shift
if grep -q popcount "$3"; then
  echo "mock compiler: cannot cope with $3"
  [[ $how == hang ]] && echo $$ >"$LOG.pid" && exec sleep 600
  ulimit -c 0
  kill -ABRT $$
fi
exec clang-22 --target=spirv64v1.2 "$@"
