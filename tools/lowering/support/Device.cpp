// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "support/Device.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace oclgen::lowering {

/// What the backend writes for a triple that names no version.
static constexpr unsigned DefaultSpirvVersion = 140;

unsigned spirvVersion(const Module &M) {
  Triple::SubArchType Version = Triple(M.getTargetTriple()).getSubArch();
  if (Version < Triple::SPIRVSubArch_v10 || Version > Triple::SPIRVSubArch_v16)
    return DefaultSpirvVersion;
  return 100 + 10 * (Version - Triple::SPIRVSubArch_v10);
}

Device::Device(const Function &F)
    : SpirvVersion(lowering::spirvVersion(*F.getParent())) {
  if (Attribute Profile = F.getFnAttribute(ProfileAttribute); Profile.isValid())
    Words = Profile.getValueAsString();
}

bool Device::has(StringRef Name) const {
  return !Words || is_contained(split(*Words, ','), Name);
}

unsigned Device::languageVersion() const {
  unsigned Version = 0;
  for (StringRef Word : split(Words.value_or(""), ','))
    if (Word.consume_front("opencl_c=") && !Word.getAsInteger(10, Version))
      break;
  return Version;
}

bool Device::lacksFeature(StringRef Name) const {
  return languageVersion() >= 300 && !has(Name);
}

unsigned addressBits(const Module &M) {
  return Triple(M.getTargetTriple()).getArchPointerBitWidth();
}

std::string quoted(const Type &Ty) {
  std::string Text;
  raw_string_ostream(Text) << '\'' << Ty << '\'';
  return Text;
}

bool hasErrors(const Module &M) {
  return M.getContext().getDiagHandlerPtr()->HasErrors;
}

void report(const Function &F, const Twine &Message, const DebugLoc &Place) {
  F.getContext().diagnose(DiagnosticInfoUnsupported(F, Message, Place));
}

void refuse(Instruction &I, const Twine &Message) {
  report(*I.getFunction(), Message, I.getDebugLoc());
  if (!I.getType()->isVoidTy())
    I.replaceAllUsesWith(PoisonValue::get(I.getType()));
  I.eraseFromParent();
}

} // namespace oclgen::lowering
