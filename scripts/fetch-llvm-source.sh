#!/usr/bin/env bash
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Unpacks, into the folder $1, the parts of Debian's llvm-toolchain-19 source
# that the tests read. apt gets lists of its own, so this needs neither root nor
# a deb-src line, and uses the mirrors that the machine has for binaries.
set -euo pipefail

folder=$1
parts=(
  clang/include/clang/Basic clang/lib/{Basic,Frontend,Headers,Sema}
  clang/test/{CodeGenOpenCL,CodeGenOpenCLCXX,Headers,Misc,Preprocessor,SemaOpenCL,SemaOpenCLCXX}
  clang/CMakeLists.txt cmake/Modules/LLVMVersion.cmake llvm/lib/Target/SPIRV
)
# The objects built from it are linked with this package's libraries.
version=$(dpkg-query -W -f '${source:Version}' libclang-19-dev)
stamp="$version ${parts[*]}"
[[ -f $folder/.installed && $(<"$folder/.installed") == "$stamp" ]] && exit

echo "Unpacking llvm-toolchain-19 $version into $folder"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial" "$work/tree"
# shellcheck disable=SC2016 # apt expands these.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
  'Origin: Debian' 'Identifier: Packages' 'Component: main' | sort -u >"$work/sources.list"
apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
  -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
(cd "$work" && "${apt[@]}" source --download-only "llvm-toolchain-19=$version")

tar -xf "$work"/*.orig.tar.xz -C "$work/tree" --strip-components=1 \
  --wildcards --no-wildcards-match-slash "${parts[@]/#/*/}"
echo "$stamp" >"$work/tree/.installed"
rm -rf "$folder"
mkdir -p "$(dirname "$folder")"
mv "$work/tree" "$folder"
