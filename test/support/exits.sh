#!/usr/bin/env bash
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# usage: exits.sh STATUS COMMAND…
expected=$1
shift
"$@"
actual=$?
if ((actual != expected)); then
  echo "exits.sh: expected status $expected, got $actual: $*" >&2
  exit 1
fi
