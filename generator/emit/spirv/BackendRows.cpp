// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The direct lowerings, as records for the classes of LLVM's SPIRVBuiltins.td.

#include "derive/DirectLowerings.h"
#include "emit/Output.h"
#include "emit/Text.h"
#include "model/Selection.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen {

/// The BuiltinGroup whose code makes this instruction's operands from OpenCL C
/// arguments; empty if the backend has none.
static StringRef groupOf(const Instruction &Op) {
  if (Op.Extended)
    return (Op.Name.starts_with("vload") || Op.Name.starts_with("vstore"))
               ? "VectorLoadStore"
               : "Extended";
  return StringSwitch<StringRef>(Op.Name)
      .Cases({"OpRetainEvent", "OpReleaseEvent", "OpCreateUserEvent",
              "OpIsValidEvent", "OpSetUserEventStatus",
              "OpCaptureEventProfilingInfo", "OpGetDefaultQueue",
              "OpBuildNDRange"},
             "Enqueue")
      .Cases({"OpOrdered", "OpUnordered", "OpIsNan", "OpIsInf", "OpIsFinite",
              "OpIsNormal", "OpSignBitSet"},
             "Relational")
      .StartsWith("OpFOrd", "Relational")
      .StartsWith("OpFUnord", "Relational")
      .Cases({"OpGroupAsyncCopy", "OpGroupWaitEvents"}, "AsyncCopy")
      .StartsWith("OpGroup", "Group")
      .EndsWith("EXT", "")
      .StartsWith("OpAtomic", "Atomic")
      .Cases({"OpStore", "OpMemoryBarrier"}, "Atomic")
      .Case("OpControlBarrier", "Barrier")
      .Case("OpReadClockKHR", "KernelClock")
      .Cases({"OpImageQuerySamples", "OpImageQueryLevels"}, "ImageMiscQuery")
      .StartsWith("OpSubgroupShuffle", "IntelSubgroups")
      .Cases({"OpSubgroupBlockReadINTEL", "OpSubgroupBlockWriteINTEL"},
             "IntelSubgroups")
      .Cases({"OpConvertFToBF16INTEL", "OpConvertBF16ToFINTEL"}, "Convert")
      .Default("");
}

/// The backend looks for the name, then for it with a prefix for the first
/// argument's type, then with a suffix.
static std::string decorated(const DirectLowering &Row, bool WithPrefix) {
  static constexpr std::array<StringLiteral, 4> Prefixes = {"", "s_", "u_",
                                                            "f"},
                                                Suffixes = {"", "s", "u", "f"};
  auto Index = to_underlying(Row.First);
  return (WithPrefix ? Prefixes[Index] + Row.Name : Row.Name + Suffixes[Index])
      .str();
}

static std::string conversionRecords(StringRef Name) {
  return formatv("def : DemangledBuiltin<{0}, OpenCL_std, Convert, 1, 1>;\n"
                 "def : ConvertBuiltin<{0}, OpenCL_std>;\n",
                 quote(Name));
}

/// Empty if no class can hold it.
static std::string records(const DirectLowering &Row) {
  if (!Row.Main)
    return conversionRecords(Row.Name);
  const GrammarEntry &Entry = Row.entry();
  // The backend need not have a record for an extension's variable.
  if (!Row.Main->Op)
    return Row.InCore
               ? formatv(
                     "defm : DemangledGetBuiltin<{0}, OpenCL_std, {1}, {2}>;\n",
                     quote(decorated(Row, /*WithPrefix=*/true)),
                     Row.MostArguments ? "GetQuery" : "Variable", Entry.Name)
               : std::string();

  StringRef Group = groupOf(*Row.Main->Op);
  std::string Name = quote(decorated(Row, /*WithPrefix=*/Group != "Group"));
  std::string Counts =
      formatv("{0}, {1}", Row.LeastArguments, Row.MostArguments);
  if (Group.empty())
    return "";
  if (Group == "Convert")
    return conversionRecords(Row.Name);
  if (Group == "Extended")
    return formatv("defm : DemangledExtendedBuiltin<{0}, OpenCL_std, {1}>;\n",
                   Name, Entry.Value);
  if (Group == "VectorLoadStore")
    return formatv("defm : DemangledVectorLoadStoreBuiltin<{0}, {1}, {2}>;\n",
                   Name, Counts, Entry.Value);
  if (Group == "Group")
    return formatv("defm : DemangledGroupBuiltinWrapper<{0}, {1}, {2}>;\n",
                   Name, Counts, Entry.Name);
  if (Group == "IntelSubgroups")
    return formatv("def : DemangledBuiltin<{0}, OpenCL_std, {1}, {2}>;\n"
                   "def : IntelSubgroupsBuiltin<{0}, {3}>;\n",
                   Name, Group, Counts, Entry.Name);
  return formatv(
      "defm : DemangledNativeBuiltin<{0}, OpenCL_std, {1}, {2}, {3}>;\n", Name,
      Group, Counts, Entry.Name);
}

static Error emitBackendRows(const Selection &S, raw_ostream &OS) {
  printBanner(OS, S, "backend-rows",
              "Records for the classes of LLVM's SPIRVBuiltins.td.");
  OS << "\n// A record names an instruction. The backend's code for the "
        "record's "
        "group makes\n// the operands: hold it against \"oclgen show NAME\".\n";
  std::vector<DirectLowering> Rows = collectDirectLowerings(S);
  std::set<StringRef> Names;
  for (const DirectLowering &Row : Rows)
    Names.insert(Row.Name);

  const Unit *Current = nullptr;
  for (const DirectLowering &Row : Rows) {
    if (std::exchange(Current, Row.Owner) != Row.Owner)
      printHeading(OS, Current->Name);
    std::string Key = decorated(Row, /*WithPrefix=*/true), Text = records(Row);
    if (Key != Row.Name && Names.contains(Key))
      OS << "// " << Row.Name << " finds the record of " << Key << ", not "
         << Row.entry().Name << ".\n";
    else if (Text.empty())
      OS << "// No class takes " << Key << ": " << Row.entry().Name << ".\n";
    else
      OS << Text;
  }
  return Error::success();
}

static const RegisterOutput Registered(
    {"backend-rows", "", "the direct lowerings, for LLVM's SPIRVBuiltins.td",
     emitBackendRows});

} // namespace oclgen
