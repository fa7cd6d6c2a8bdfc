#!/usr/bin/env bash
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# record.sh COMMIT: keeps what the release on the path writes, in a folder named
# after its commit. It needs Oclgrind.
set -euo pipefail
cd "$(dirname "$0")"
mkdir "$1"
cd "$1"

for program in oclgen oclconform; do
  for command in $("$program" --help | sed -n '/^SUBCOMMANDS/,/^OPTIONS/s/^  \([a-z-]*\) *- .*/\1/p'); do
    "$program" "$command" --help | sed -n "s/^  \(--\?[A-Za-z][a-z-]*\).*/$program $command \1/p"
  done
done | grep -v -e --help -e --version >options.txt
oclgen --help | sed -n '/^KINDS/,/^EXAMPLES/s/^  \([a-z-]*\) .*/\1/p' >kinds.txt

git show "$1:examples/acme/cl_acme_blend.td" >acme.td
echo 'acme_distance acme_blend atomic_inc nan' >names.cl
oclgen emit json acme.td --used-by names.cl --only cl_acme_blend -o dump.json
oclgen emit execution-suite acme.td --used-by names.cl --only core,cl_acme_blend -o suite
oclgen emit ext-header acme.td --only cl_acme_blend -o acme_ext.h
OCL_ICD_VENDORS=/usr/lib/oclgrind/liboclgrind-rt-icd.so \
  oclconform run --suite suite --assume cl_acme_blend --include acme_ext.h -o results
rm acme.td names.cl results/junit.xml
