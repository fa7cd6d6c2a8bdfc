#!/usr/bin/env bash
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# mutate.sh OLD NEW COMPILER… -o FILE: a compiler that writes the word NEW in
# its SPIR-V where it should write OLD.
set -euo pipefail
old=$1 new=$2 module=${*: -1}
shift 2
"$@"
[[ " $* " == *" -c "* ]] || exit 0
text=$(spirv-dis "$module")
version=$(sed -n 's/^; Version: //p' <<<"$text")
spirv-as --target-env "spv$version" -o "$module" - <<<"${text// $old/ $new}"
