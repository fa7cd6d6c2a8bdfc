// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "Device.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace oclgen::lowering {

/// What the backend writes for a triple that names no version.
static constexpr unsigned DefaultSpirvVersion = 140;

Device::Device(const Function &F) : SpirvVersion(DefaultSpirvVersion) {
  if (Attribute Profile = F.getFnAttribute(ProfileAttribute); Profile.isValid())
    Words = Profile.getValueAsString();
  Triple::SubArchType Version = F.getParent()->getTargetTriple().getSubArch();
  if (Version >= Triple::SPIRVSubArch_v10 &&
      Version <= Triple::SPIRVSubArch_v16)
    SpirvVersion = 100 + 10 * (Version - Triple::SPIRVSubArch_v10);
}

bool Device::has(StringRef Name) const {
  return !Words || is_contained(split(*Words, ','), Name);
}

bool Device::lacksFeature(StringRef Name) const {
  unsigned Version = 0;
  for (StringRef Word : split(Words.value_or(""), ','))
    if (Word.consume_front("opencl_c=") && !Word.getAsInteger(10, Version))
      break;
  return Version >= 300 && !has(Name);
}

unsigned addressBits(const Module &M) {
  return M.getTargetTriple().getArchPointerBitWidth();
}

void refuse(Instruction &I, const Twine &Message) {
  I.getContext().diagnose(
      DiagnosticInfoUnsupported(*I.getFunction(), Message, I.getDebugLoc()));
  if (!I.getType()->isVoidTy())
    I.replaceAllUsesWith(PoisonValue::get(I.getType()));
  I.eraseFromParent();
}

} // namespace oclgen::lowering
