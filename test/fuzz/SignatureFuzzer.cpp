// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Whatever the symbol, the decoder ends, and what it accepts is well formed.

#include "support/Signature.h"

#include <cstdint>
#include <cstdlib>

using namespace oclgen::lowering;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::string_view Symbol(reinterpret_cast<const char *>(Data), Size);
  std::optional<DecodedSignature> Decoded = decodeSignature(Symbol);
  if (!Decoded)
    return 0;
  if (Decoded->Name != functionName(Symbol))
    std::abort();
  for (const ParameterType &Ty : Decoded->Parameters)
    if (Ty.Scalar.empty() || !Ty.Width ||
        (!Ty.Pointer && (Ty.AddressSpace || Ty.Atomic)))
      std::abort();
  return 0;
}
