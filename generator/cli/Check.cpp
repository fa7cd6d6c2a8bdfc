// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclgen check.

#include "cli/Inputs.h"
#include "sema/SpecReader.h"

using namespace llvm;
using namespace oclgen;

static Exit runCheck();
static Command Check("check", "Validate the specs", runCheck);
static SpecOptions CheckInputs(Check);

static Exit runCheck() {
  const Specs *Read = CheckInputs.read();
  if (!Read)
    return Exit::Failed;
  std::vector<const Overload *> Overloads = Selection{Read->M}.overloads();
  std::set<StringRef> Names;
  for (const Overload *O : Overloads)
    Names.insert(O->Name);
  outs() << "ok: " << Overloads.size() << " overloads of " << Names.size()
         << " builtins, "
         << count_if(Read->M.Units, std::mem_fn(&Unit::isExtension))
         << " extensions\n";
  return Exit::Done;
}
