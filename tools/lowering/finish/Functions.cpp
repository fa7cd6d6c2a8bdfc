// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites the producer's functions. Its casts between pointers are dropped,
// and each instruction gets those that it needs.

#include "finish/Declarations.h"
#include "finish/Grammar.h"
#include "finish/Placeholders.h"
#include "finish/Stages.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace oclgen::lowering::binary {
namespace {

using Operand = Placeholder::Operand;

struct Signature {
  Id Result;
  Words Parameters;
};

class Rewriter {
public:
  Rewriter(Module &M, const Placeholders &Table, Declarations &Known);

  void run();

private:
  void retype(Instructions &Function, const Interface &Wanted);
  void rewrite(Instructions &Function);
  void rewrite(Instruction I);
  void call(Instruction I);
  void expand(const Placeholder &P, const Instruction &Call);
  Id operand(const Operand &Kind, ArrayRef<Id> &Arguments);
  void completePhis();

  /// What stands for one of the producer's ids now.
  Id value(Id Old) const {
    Id New = Aliases.lookup(Old);
    return New ? New : Old;
  }
  Id typeOf(Id Old) { return Known.typeOf(value(Old)); }
  /// The same, with that type if it is a pointer.
  Id as(Id Old, Id Type);
  /// The type that a value of \p Type has in memory.
  Id stored(Id Type) {
    return Known.pointee(Type) ? Known.pointerLike(Type) : Type;
  }
  Id addressOf(Id Old, Id Pointee) {
    return as(Old, Known.pointerLike(typeOf(Old), Pointee));
  }
  void emit(Instruction I);

  Module &M;
  const Placeholders &Table;
  Declarations &Known;
  DenseMap<Id, const Placeholder *> Hidden;
  DenseMap<Id, Signature> Signatures;
  DenseMap<Id, Id> Aliases;
  /// The types that the producer gave its pointers.
  DenseMap<Id, Id> OldTypes;

  /// Of the function in hand: its blocks by label, and its result type.
  MapVector<Id, Instructions> Blocks;
  Instructions Variables;
  Id Label = 0, Returned = 0;
  /// By label, value and type.
  DenseMap<std::tuple<Id, Id, Id>, Id> Casts;
};

} // namespace

Rewriter::Rewriter(Module &M, const Placeholders &Table, Declarations &Known)
    : M(M), Table(Table), Known(Known) {
  M.forEach([&](const Instruction &I) {
    if (Known.pointee(I.Type))
      OldTypes[I.Result] = I.Type;
  });
}

void Rewriter::emit(Instruction I) {
  Known.typeOf(I.Result) = I.Type;
  (I.Opcode == spv::OpVariable ? Variables : Blocks[Label])
      .push_back(std::move(I));
}

Id Rewriter::as(Id Old, Id Type) {
  Id Value = value(Old);
  if (!Known.pointee(Type) || Known.typeOf(Value) == Type)
    return Value;
  Id &Cast = Casts[{Label, Value, Type}];
  if (!Cast)
    emit({spv::OpBitcast, Type, Cast = M.newId(), {Value}});
  return Cast;
}

Id Rewriter::operand(const Operand &Kind, ArrayRef<Id> &Arguments) {
  auto Next = [&] {
    return std::exchange(Arguments, Arguments.drop_front()).front();
  };
  switch (Kind.K) {
  case Operand::Argument:
    return as(Next(), Kind.Ty ? Known.type(Kind.Ty) : 0);
  case Operand::Literal:
    return Kind.Word;
  case Operand::LiteralArgument:
    return Known.valueOf(Next());
  case Operand::Constant:
    return Known.constant(*Kind.Value);
  case Operand::BuiltIn:
    return Known.builtIn(Kind.Word, Kind.Ty);
  case Operand::Text:
    return Known.string(Table.text(Kind.Word));
  case Operand::OpenCLStd:
    return Known.openCLStd();
  }
  llvm_unreachable("an operand of no kind");
}

void Rewriter::expand(const Placeholder &P, const Instruction &Call) {
  ArrayRef<Id> Arguments = ArrayRef(Call.Operands).drop_front();
  Instruction I{P.Opcode};
  for (const Operand &Kind : P.Operands)
    I.Operands.push_back(operand(Kind, Arguments));
  if (P.Opcode == spv::OpCopyObject) {
    Aliases[Call.Result] = I.Operands[0];
    return;
  }
  if (P.Result) {
    I.Type = Known.type(P.Result);
    I.Result = Call.Result;
  }
  for (const std::vector<uint32_t> &Decoration : P.Decorations)
    M.decorate(I.Result, Decoration);
  Id Address = P.Stored ? addressOf(Arguments.front(), I.Type) : 0;
  emit(std::move(I));
  if (Address)
    emit({spv::OpStore, 0, 0, {Address, Call.Result}});
}

void Rewriter::call(Instruction I) {
  Id Callee = I.Operands[0];
  if (const Placeholder *P = Hidden.lookup(Callee))
    return expand(*P, I);
  const Signature &Wanted = Signatures[Callee];
  for (auto [Argument, Type] : zip(drop_begin(I.Operands), Wanted.Parameters))
    Argument = as(Argument, Type);
  I.Type = Wanted.Result;
  emit(std::move(I));
}

/// IR lists a block for each of its edges, and a producer may keep them all.
static Words oncePerBlock(ArrayRef<Id> Incoming) {
  Words Kept;
  DenseSet<Id> Seen;
  for (size_t Index = 0; Index < Incoming.size(); Index += 2)
    if (Seen.insert(Incoming[Index + 1]).second)
      append_range(Kept, Incoming.slice(Index, 2));
  return Kept;
}

void Rewriter::rewrite(Instruction I) {
  Words &In = I.Operands;
  bool GivesPointer = Known.pointee(I.Type);
  switch (I.Opcode) {
  case spv::OpFunctionCall:
    return call(std::move(I));
  case spv::OpBitcast:
    if (!GivesPointer || !OldTypes.contains(In[0])) {
      In[0] = value(In[0]);
      break;
    }
    [[fallthrough]];
  case spv::OpCopyObject:
    Aliases[I.Result] = value(In[0]);
    return;
  case spv::OpLoad:
    I.Type = stored(I.Type);
    In[0] = addressOf(In[0], I.Type);
    break;
  case spv::OpStore:
    In[1] = as(In[1], stored(typeOf(In[1])));
    In[0] = addressOf(In[0], Known.typeOf(In[1]));
    break;
  case spv::OpPtrCastToGeneric:
  case spv::OpGenericCastToPtr:
  case spv::OpGenericCastToPtrExplicit:
    I.Type = Known.pointerLike(I.Type, Known.pointee(typeOf(In[0])));
    [[fallthrough]];
  case spv::OpConvertPtrToU:
    In[0] = value(In[0]);
    break;
  case spv::OpSelect:
    I.Type = GivesPointer ? typeOf(In[1]) : I.Type;
    In = {value(In[0]), value(In[1]), as(In[2], I.Type)};
    break;
  case spv::OpPhi:
    In = oncePerBlock(In);
    // Its other operands may come later.
    for (size_t Index = 0; Index < In.size(); Index += 2)
      if (In[Index + 1] != Label && Blocks.contains(In[Index + 1]))
        I.Type = typeOf(In[Index]);
    break;
  case spv::OpReturnValue:
    In[0] = as(In[0], Returned);
    break;
  default:
    walk(I, [&](Id &Used) { Used = as(Used, OldTypes.lookup(Used)); });
  }
  emit(std::move(I));
}

/// A cast for a phi comes before the branch that leads to it.
void Rewriter::completePhis() {
  MapVector<Id, Instructions> Done = std::exchange(Blocks, {});
  for (Instructions &Block : make_second_range(Done))
    for (Instruction &Phi : Block)
      for (size_t Index = 0;
           Phi.Opcode == spv::OpPhi && Index < Phi.Operands.size();
           Index += 2) {
        Label = Phi.Operands[Index + 1];
        Phi.Operands[Index] = as(Phi.Operands[Index], Phi.Type);
      }
  for (auto &[From, Added] : Blocks) {
    Instructions &Block = Done[From];
    auto End = std::prev(Block.end());
    if (End != Block.begin() &&
        is_contained({spv::OpLoopMerge, spv::OpSelectionMerge},
                     std::prev(End)->Opcode))
      --End;
    Block.insert(End, Added.begin(), Added.end());
  }
  Blocks = std::move(Done);
}

void Rewriter::rewrite(Instructions &Function) {
  auto Body = find_if(
      Function, [](const Instruction &I) { return I.Opcode == spv::OpLabel; });
  if (Body == Function.end())
    return;
  Returned = Function.front().Type;
  for (Instruction &I : make_range(Body, std::prev(Function.end())))
    if (I.Opcode == spv::OpLabel)
      Blocks[Label = I.Result];
    else
      rewrite(std::move(I));
  completePhis();

  Function.erase(Body, Function.end());
  for (auto &[Name, Block] : Blocks) {
    Function.push_back({spv::OpLabel, 0, Name});
    append_range(Function, std::exchange(Variables, {}));
    std::ranges::move(Block, std::back_inserter(Function));
  }
  Function.push_back({spv::OpFunctionEnd});
  Blocks.clear();
  Casts.clear();
}

void Rewriter::retype(Instructions &Function, const Interface &Wanted) {
  Instruction &Head = Function.front();
  Head.Type = Known.type(Wanted.Result);
  Words Types;
  for (auto [Parameter, Ty] : zip(drop_begin(Function), Wanted.Parameters)) {
    Types.push_back(Parameter.Type = Known.type(Ty));
    Known.typeOf(Parameter.Result) = Parameter.Type;
  }
  Head.Operands[1] = Known.functionType(Head.Type, Types);
}

void Rewriter::run() {
  DenseMap<Id, std::string> Names = functionNames(M);
  for (Instructions &Function : M.Functions) {
    Id Name = Function.front().Result;
    if (const Placeholder *P = Table.find(Names[Name]))
      Hidden[Name] = P;
    if (auto Found = Table.Interfaces.find(Names[Name]);
        Found != Table.Interfaces.end())
      retype(Function, Found->second);
    Signature &Own = Signatures[Name] = {Function.front().Type, {}};
    for (const Instruction &I : Function)
      if (I.Opcode == spv::OpFunctionParameter)
        Own.Parameters.push_back(I.Type);
  }
  erase_if(M.Functions, [&](const Instructions &Function) {
    return Hidden.contains(Function.front().Result);
  });
  for (Instructions &Function : M.Functions)
    rewrite(Function);
}

void rewriteFunctions(Module &M, const Placeholders &Table,
                      Declarations &Known) {
  Rewriter(M, Table, Known).run();
}

} // namespace oclgen::lowering::binary
