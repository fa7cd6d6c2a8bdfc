// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the parts of the JSON dump share. docs/json.md describes the format.

#ifndef OCLGEN_EMIT_JSON_JSONWRITER_H
#define OCLGEN_EMIT_JSON_JSONWRITER_H

#include "model/Selection.h"
#include "llvm/Support/JSON.h"

namespace oclgen {

class JsonWriter : public llvm::json::OStream {
public:
  JsonWriter(const Selection &S, llvm::raw_ostream &OS) : OStream(OS), S(S) {}

  /// An object that starts a line, so that grep and diff work on the dump.
  void line(llvm::function_ref<void(JsonWriter &)> Members);
  /// An array with one line for each of \p Items.
  template <typename Range, typename Fn>
  void table(llvm::StringRef Key, Range &&Items, Fn Members) {
    attributeArray(Key, [&] {
      for (const auto &Item : Items)
        line([&](JsonWriter &J) { Members(J, Item); });
    });
  }
  template <typename Range> void list(llvm::StringRef Key, Range &&Items) {
    attributeArray(Key, [&] {
      for (auto &&Item : Items)
        value(std::forward<decltype(Item)>(Item));
    });
  }

  /// These leave out an empty string, a zero and a false.
  void text(llvm::StringRef Key, llvm::StringRef Text);
  void number(llvm::StringRef Key, int64_t Number);
  void flag(llvm::StringRef Key, bool Set);

  /// With all that the profile decides filled in.
  void condition(llvm::StringRef Key, Condition C);
  /// For one that tests macros that a profile says nothing about.
  void unresolvedCondition(llvm::StringRef Key, Condition C);
  void location(Location Where);

  const Selection &S;
};

/// The "lowering" member of an overload.
void writeLowering(JsonWriter &J, const Overload &O);
/// The top-level "opencl_ext", "drivers" and "misreports" members.
void writeFallbacks(JsonWriter &J, const FallbackModel &Fallbacks);
/// The top-level "spirv" member.
void writeSpirv(JsonWriter &J, const SpirvModel &Spirv);

} // namespace oclgen

#endif
