// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The builtins that have no result to predict, and why.

#include "reference/Reference.h"

namespace oclconform {
namespace {

const RegisterReferences Registered([](References &R) {
  R.addNone("prefetch", "it is a hint, and has no effect on any value");
  for (const char *Name : {"mem_fence", "read_mem_fence", "write_mem_fence",
                           "atomic_work_item_fence"})
    R.addNone(Name, "only a race could show that a fence does nothing");
  for (const char *Form : {"clock_read_", "clock_read_hilo_"})
    for (const char *Scope : {"device", "work_group", "sub_group"})
      R.addNone(llvm::Twine(Form) + Scope,
                "a clock's start, unit and resolution are the device's choice");
});

} // namespace
} // namespace oclconform
