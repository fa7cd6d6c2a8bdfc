// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The execution suite for what opencl_ext.h defines, in place of what the
// specifications do.

#include "derive/HeaderBuiltins.h"
#include "emit/Output.h"

using namespace llvm;
using namespace oclgen;

static Error emitExtSuite(const Selection &S, Folder &Files) {
  std::deque<Builtin> Families = headerBuiltins(S);
  Model Header = S.M;
  Header.CompilerBuiltins.clear();
  Header.Builtins.assign(make_pointer_range(Families).begin(),
                         make_pointer_range(Families).end());
  const Output *Suite = find_if(
      outputs(), [](const Output &O) { return O.Kind == "execution-suite"; });
  return std::get<Output::FolderEmitter>(Suite->Emit)(
      Selection{Header, S.Only, std::nullopt, S.Used}, Files);
}

static const RegisterOutput
    Registered({"ext-suite", "",
                "the execution suite for what opencl_ext.h defines (a folder)",
                emitExtSuite});
