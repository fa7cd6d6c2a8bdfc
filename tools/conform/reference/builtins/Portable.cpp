// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The ocl_ functions of opencl_ext.h. Each must do what the builtin that it
// stands for does, so it borrows that builtin's reference.

#include "reference/Reference.h"

using namespace llvm;

namespace oclconform {
namespace {

/// Every work-item passes the same scratch memory, as the last argument.
void shareScratch(TestRound &T) {
  T.Independent = false;
  T.Slots.back().Indices.fill(0);
}

/// The reference of the builtin \p Name on the first \p Count arguments.
const Reference &referenceOf(const std::string &Name, size_t Count,
                             const TestRound &T) {
  Test Wrapped = T.T;
  Wrapped.Name = Name;
  Wrapped.Arguments.resize(Count);
  return *References::find(Wrapped);
}

Reference collective(const std::string &Name) {
  return {[=](TestRound &T) { referenceOf(Name, 1, T).Verify(T); },
          [=](TestRound &T) {
            referenceOf(Name, 1, T).Prepare(T);
            shareScratch(T);
          }};
}

Reference atomic(const std::string &Name) {
  return {[=](TestRound &T) { referenceOf(Name, 2, T).Verify(T); },
          [=](TestRound &T) { referenceOf(Name, 2, T).Prepare(T); }, nullptr,
          Shape::ManyGroups};
}

/// A test with local memory has one work-group of one dimension.
Reference broadcast() {
  auto Prepare = [](TestRound &T) {
    shareScratch(T);
    for (size_t N = 1; N + 1 < T.Slots.size(); ++N)
      T.argument(N).fill(N == 1 ? T.Rng.below(T.items()) : 0);
  };
  auto Verify = [](TestRound &T) {
    for (size_t Item = 0; Item < T.items(); ++Item)
      T.expectResult(Item, T.input(0, T.argument(1).at(0).Bits));
  };
  return {Verify, Prepare};
}

const RegisterReferences Registered([](References &R) {
  auto AddCollective = [&](const Twine &Rest) {
    R.add("ocl_work_group_" + Rest, collective(("work_group_" + Rest).str()));
  };
  for (StringRef Scan : {"reduce_", "scan_inclusive_", "scan_exclusive_"})
    for (StringRef Op : {"add", "min", "max", "mul", "and", "or", "xor",
                         "logical_and", "logical_or", "logical_xor"})
      AddCollective(Scan + Op);
  AddCollective("all");
  AddCollective("any");
  R.add("ocl_work_group_broadcast", broadcast());
  for (StringRef Op : {"add", "sub", "min", "max"})
    R.add("ocl_atomic_" + Op, atomic(("atomic_fetch_" + Op).str()));
});

} // namespace
} // namespace oclconform
