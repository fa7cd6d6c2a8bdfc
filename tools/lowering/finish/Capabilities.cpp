// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The capabilities and extensions that a finished module needs.

#include "finish/Grammar.h"
#include "finish/Placeholders.h"
#include "finish/Stages.h"
#include "support/Device.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

using namespace llvm;

namespace oclgen::lowering::binary {
namespace {

class Requirements {
public:
  explicit Requirements(Module &M);

  void add(uint32_t Capability);
  void add(const spirv::Need &N);
  /// Takes the first of its alternatives, unless the module has one.
  void add(const grammar::Availability &Needs);
  void addForTypes();
  void write();

private:
  void imply(const grammar::Enumerant &Capability);
  void addExtension(const grammar::Availability &Needs);

  Module &M;
  /// In this order, the basic capability for images comes before the others,
  /// as an OpenCL environment wants.
  std::set<uint32_t> Declared;
  std::set<StringRef> Enabled;
  std::set<std::string, std::less<>> Extensions;
  DenseSet<const grammar::Availability *> Seen;
};

} // namespace

/// Those that follow from types, of which the producer saw only some.
static constexpr uint32_t OfTypes[] = {
    spv::CapabilityInt8,          spv::CapabilityInt16,
    spv::CapabilityInt64,         spv::CapabilityFloat16,
    spv::CapabilityFloat16Buffer, spv::CapabilityFloat64,
    spv::CapabilityVector16};

Requirements::Requirements(Module &M) : M(M) {
  for (const Instruction &I : M.Extensions)
    Extensions.emplace(stringIn(I.Operands));
  for (const Instruction &I : M.Capabilities)
    if (!is_contained(OfTypes, I.Operands[0]))
      add(I.Operands[0]);
}

void Requirements::imply(const grammar::Enumerant &Capability) {
  Enabled.insert(Capability.Name);
  for (StringRef Name : split(Capability.Needs.Capabilities, ' '))
    if (const grammar::Enumerant *Implied = findCapability(Name))
      imply(*Implied);
}

void Requirements::addExtension(const grammar::Availability &Needs) {
  auto Names = split(Needs.Extensions, ' ');
  if (*Needs.Extensions && !isInCore(Needs.Version, M.version()) &&
      none_of(Names, [&](StringRef Name) { return Extensions.contains(Name); }))
    Extensions.emplace(*Names.begin());
}

void Requirements::add(uint32_t Capability) {
  if (!Declared.insert(Capability).second)
    return;
  if (const grammar::Enumerant *Known = findCapability(Capability)) {
    imply(*Known);
    addExtension(Known->Needs);
  }
}

void Requirements::add(const spirv::Need &N) {
  if (*N.Extension && !isInCore(N.Version, M.version()))
    Extensions.emplace(N.Extension);
  if (const grammar::Enumerant *Known = findCapability(N.Capability))
    add(Known->Value);
}

void Requirements::add(const grammar::Availability &Needs) {
  if (!Seen.insert(&Needs).second)
    return;
  auto Names = split(Needs.Capabilities, ' ');
  if (!*Needs.Capabilities)
    addExtension(Needs);
  else if (none_of(Names,
                   [&](StringRef Name) { return Enabled.contains(Name); }))
    if (const grammar::Enumerant *First = findCapability(*Names.begin()))
      add(First->Value);
}

void Requirements::addForTypes() {
  DenseSet<Id> Halves, Longs;
  M.forEach([&](const Instruction &I) {
    uint32_t First = I.Operands.empty() ? 0 : I.Operands[0];
    if (I.Opcode == spv::OpTypeInt && First != 32)
      add(First == 8    ? spv::CapabilityInt8
          : First == 16 ? spv::CapabilityInt16
                        : spv::CapabilityInt64);
    if (I.Opcode == spv::OpTypeImage)
      add(spv::CapabilityImageBasic);
    if (I.Opcode == spv::OpTypeFloat && First == 64)
      add(spv::CapabilityFloat64);
    if (I.Opcode == spv::OpTypeVector && I.Operands[1] > 4)
      add(spv::CapabilityVector16);

    if (I.Opcode == spv::OpTypeFloat && First == 16) {
      Halves.insert(I.Result);
      add(spv::CapabilityFloat16Buffer);
    }
    if (I.Opcode == spv::OpTypeVector && Halves.contains(First))
      Halves.insert(I.Result);
    if (Halves.contains(I.Type))
      add(spv::CapabilityFloat16);

    if (I.Opcode == spv::OpTypeInt ? First == 64 : Longs.contains(I.Type))
      Longs.insert(I.Result);
    if (I.Opcode >= spv::OpAtomicLoad && I.Opcode <= spv::OpAtomicXor &&
        Longs.contains(I.Result ? I.Result : I.Operands.back()))
      add(spv::CapabilityInt64Atomics);
  });
  if (Declared.contains(spv::CapabilityFloat16))
    Declared.erase(spv::CapabilityFloat16Buffer);
}

void Requirements::write() {
  M.Capabilities.clear();
  for (uint32_t Capability : Declared)
    M.Capabilities.push_back({spv::OpCapability, 0, 0, {Capability}});
  M.Extensions.clear();
  for (const std::string &Name : Extensions) {
    M.Extensions.push_back({spv::OpExtension});
    appendString(M.Extensions.back().Operands, Name);
  }
}

void declareCapabilities(Module &M, const Placeholders &Table) {
  Requirements All(M);
  for (const spirv::Need *N : Table.needs())
    All.add(*N);
  if (M.EntryPoints.empty())
    All.add(spv::CapabilityLinkage);
  All.addForTypes();
  M.forEach([&](Instruction &I) {
    const grammar::Instruction *Known = findInstruction(I.Opcode);
    if (!Known || I.Opcode == spv::OpCapability)
      return;
    All.add(Known->Needs);
    walk(
        I, [](Id) {},
        [&](const grammar::Enumerant &Used) { All.add(Used.Needs); });
  });
  All.write();
}

} // namespace oclgen::lowering::binary
