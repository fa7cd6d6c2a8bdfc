// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Instructions that go through the producer as calls of undefined functions,
// which it has no way to get wrong.

#ifndef OCLGEN_LOWERING_FINISH_PLACEHOLDERS_H
#define OCLGEN_LOWERING_FINISH_PLACEHOLDERS_H

#include "support/Route.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/DebugLoc.h"

#include <map>
#include <vector>

namespace llvm {
class Constant;
class Function;
class FunctionType;
class GlobalVariable;
} // namespace llvm

namespace oclgen::lowering {

/// A pointer type that says what it points to: bytes if \p Pointee is null. In
/// the module, every other pointer points to bytes.
llvm::Type *pointerType(llvm::Type *Pointee, const llvm::Type &Pointer);

/// The instruction that the calls of one function stand for.
struct Placeholder {
  struct Operand {
    enum Kind : uint8_t {
      Argument, ///< The call's next argument; a pointer is cast to Ty, if any.
      Literal,  ///< Word.
      LiteralArgument, ///< The next argument, a constant, as a word.
      Constant,        ///< Value, which may be a function.
      BuiltIn,         ///< The variable number Word, which holds a Ty.
      Text,            ///< The OpString of Placeholders::text(Word).
      OpenCLStd        ///< The set of extended instructions.
    };

    Kind K;
    llvm::Type *Ty = nullptr;
    uint32_t Word = 0;
    llvm::Constant *Value = nullptr;

    auto operator<=>(const Operand &) const = default;
  };

  uint32_t Opcode;
  /// Null if the instruction has no result type.
  llvm::Type *Result = nullptr;
  std::vector<Operand> Operands = {};
  /// Of the result, each with its operands.
  std::vector<std::vector<uint32_t>> Decorations = {};
  /// The result is stored where the call's last argument points.
  bool Stored = false;

  auto operator<=>(const Placeholder &) const = default;
};

/// What the module says of a function, whatever the producer made of it.
struct Interface {
  llvm::Type *Result;
  std::vector<llvm::Type *> Parameters;
};

class Placeholders final : public Route {
public:
  Tables tables() const override { return Tables::True; }
  llvm::Value *write(llvm::IRBuilderBase &B, const Request &R) override;
  void require(const spirv::Need &N) override { Needs.insert(&N); }
  const char *passBlock(llvm::CallInst &Call, unsigned Kernel,
                        const spirv::RuntimeCall &Entry) override;

  /// Calls the function for \p P. \p Result is the call's type.
  llvm::Value *call(llvm::IRBuilderBase &B, Placeholder P, llvm::Type *Result,
                    llvm::ArrayRef<llvm::Value *> Arguments = {});
  Placeholder::Operand addText(const std::string &Text);

  /// Null for the name of any other function.
  const Placeholder *find(llvm::StringRef Name) const;
  llvm::StringRef text(uint32_t Index) const { return Texts[Index]; }
  llvm::ArrayRef<const spirv::Need *> needs() const {
    return Needs.getArrayRef();
  }

  /// By name. These three are what hide() takes out of the module.
  llvm::StringMap<Interface> Interfaces;
  std::vector<llvm::GlobalVariable *> Variables;
  /// By the words of an OpLine, with the index of its file's name.
  std::map<std::array<uint32_t, 3>, llvm::DebugLoc> Places;

private:
  std::map<std::pair<Placeholder, llvm::FunctionType *>, llvm::Function *>
      Functions;
  std::vector<const Placeholder *> Numbered;
  std::vector<std::string> Texts;
  llvm::SetVector<const spirv::Need *> Needs;
};

} // namespace oclgen::lowering

#endif
