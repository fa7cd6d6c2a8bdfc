// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Work-Item Functions".

#include "reference/Reference.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace oclconform {
namespace {

struct WorkItem {
  const Range &All;
  size_t Number;
  std::array<size_t, 3> Position = All.position(Number);

  size_t localId(unsigned D) const { return Position[D] % All.Local[D]; }
};

void expectNumber(TestRound &T, size_t Item, size_t Number) {
  T.expectResult(Item, {Scalar::wrap(T.Result.type(), Number)});
}

Reference query(size_t (*Answer)(const WorkItem &)) {
  auto Verify = [=](TestRound &T) {
    T.Independent = false;
    for (size_t Item = 0; Item < T.items(); ++Item)
      expectNumber(T, Item, Answer({T.Items, Item}));
  };
  return {.Verify = Verify, .Launched = Shape::Grid};
}

/// \p Beyond is the answer for a dimension that the launch does not have.
Reference dimensionQuery(size_t (*Answer)(const WorkItem &, unsigned),
                         size_t Beyond) {
  auto Verify = [=](TestRound &T) {
    T.Independent = false;
    for (size_t Item = 0; Item < T.items(); ++Item) {
      unsigned D = T.argument(0).at(Item).Bits;
      expectNumber(T, Item,
                   D < T.Items.Dimensions ? Answer({T.Items, Item}, D)
                                          : Beyond);
    }
  };
  auto Prepare = fixLanes([](MutableArrayRef<Scalar> X, Random &Rng) {
    if (Rng.below(8))
      X[0].Bits = Rng.below(4);
  });
  return {.Verify = Verify, .Prepare = Prepare, .Launched = Shape::Grid};
}

/// The launch has already checked that the ids make whole sub-groups.
Reference subGroupQuery(size_t (*Answer)(const TestRound &, size_t Id,
                                         size_t Place)) {
  auto Verify = [=](TestRound &T) {
    for (auto [Id, Members] : enumerate(T.SubGroups))
      for (auto [Place, Item] : enumerate(Members))
        expectNumber(T, Item, Answer(T, Id, Place));
  };
  return {.Verify = Verify, .UsesSubGroups = true};
}

void addDimensionQueries(References &R) {
  using W = const WorkItem &;
  auto AddSize = [&](StringRef Name, size_t (*Answer)(W, unsigned)) {
    R.add(Name, dimensionQuery(Answer, 1));
  };
  auto AddId = [&](StringRef Name, size_t (*Answer)(W, unsigned)) {
    R.add(Name, dimensionQuery(Answer, 0));
  };
  AddSize("get_global_size", [](W I, unsigned D) { return I.All.Global[D]; });
  for (StringRef Name : {"get_local_size", "get_enqueued_local_size"})
    AddSize(Name, [](W I, unsigned D) { return I.All.Local[D]; });
  AddSize("get_num_groups",
          [](W I, unsigned D) { return I.All.Global[D] / I.All.Local[D]; });
  AddId("get_global_id",
        [](W I, unsigned D) { return I.Position[D] + I.All.Offset[D]; });
  AddId("get_global_offset", [](W I, unsigned D) { return I.All.Offset[D]; });
  AddId("get_local_id", [](W I, unsigned D) { return I.localId(D); });
  AddId("get_group_id",
        [](W I, unsigned D) { return I.Position[D] / I.All.Local[D]; });
}

void addSubGroupQueries(References &R) {
  using T = const TestRound &;
  R.add("get_sub_group_id",
        subGroupQuery([](T, size_t Id, size_t) { return Id; }));
  R.add("get_sub_group_local_id",
        subGroupQuery([](T, size_t, size_t Place) { return Place; }));
  R.add("get_sub_group_size", subGroupQuery([](T Now, size_t Id, size_t) {
          return Now.SubGroups[Id].size();
        }));
  R.add("get_max_sub_group_size", subGroupQuery([](T Now, size_t, size_t) {
          return Now.MaxSubGroupSize;
        }));
  for (StringRef Name : {"get_num_sub_groups", "get_enqueued_num_sub_groups"})
    R.add(Name, subGroupQuery([](T Now, size_t, size_t) {
            return Now.SubGroups.size();
          }));
}

const RegisterReferences Registered([](References &R) {
  addDimensionQueries(R);
  addSubGroupQueries(R);
  R.add("get_work_dim",
        query([](const WorkItem &I) -> size_t { return I.All.Dimensions; }));
  R.add("get_global_linear_id",
        query([](const WorkItem &I) { return I.Number; }));
  R.add("get_local_linear_id", query([](const WorkItem &I) {
          return I.localId(0) +
                 I.All.Local[0] *
                     (I.localId(1) + I.All.Local[1] * I.localId(2));
        }));
});

} // namespace
} // namespace oclconform
