// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Specialization constants: calls of __spirv_SpecConstant(id, default).

#include "interpret/Interpret.h"
#include "support/Calls.h"
#include "support/Device.h"
#include "support/Signature.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/JSON.h"

#include <map>

using namespace llvm;

namespace oclgen::lowering {

static constexpr StringLiteral FunctionName = "__spirv_SpecConstant";
static constexpr StringLiteral NodeName = "oclgen.spec_constants";

namespace {

enum class Mode : uint8_t { Native, Emulated };

struct SpecConstant {
  /// The OpenCL C name of its type.
  std::string Type;
  Constant *Default;
  SmallVector<CallInst *> Calls = {};
};

using SpecConstants = std::map<uint32_t, SpecConstant>;

} // namespace

static cl::opt<Mode> ChosenMode(
    "oclgen-spec-constants", cl::desc("What a specialization constant becomes"),
    cl::values(clEnumValN(Mode::Native, "native", "OpSpecConstant (default)"),
               clEnumValN(Mode::Emulated, "emulated", "A plain constant")));
static cl::list<std::string>
    Settings("oclgen-spec-constant", cl::value_desc("id=value"),
             cl::desc("The value of an emulated specialization constant"));
static cl::opt<std::string>
    ManifestPath("oclgen-spec-manifest", cl::value_desc("file"),
                 cl::desc("List the specialization constants there, as JSON"));

/// The type of the constants that \p F gives; nothing for another function.
static std::optional<spirv::Type> constantType(const Function &F) {
  if (!F.isDeclaration() ||
      StringRef(functionName(F.getName())) != FunctionName)
    return std::nullopt;
  std::optional<DecodedSignature> Decoded = decodeSignature(F.getName());
  spirv::Type Ty = numberType(*F.getReturnType());
  if (!Decoded || Decoded->Parameters.size() != 2 || F.arg_size() != 2 ||
      !Ty.Bits || Ty.Width != 1 || F.getArg(1)->getType() != F.getReturnType())
    return std::nullopt;
  if (is_contained({"h", "t", "j", "m"}, Decoded->Parameters[1].Scalar))
    Ty.ScalarKind = spirv::Type::Unsigned;
  return Ty;
}

static APInt bitsOf(const Constant &Value) {
  if (const auto *Float = dyn_cast<ConstantFP>(&Value))
    return Float->getValue().bitcastToAPInt();
  return cast<ConstantInt>(Value).getValue();
}

static json::Value defaultOf(const SpecConstant &Entry) {
  if (const auto *Float = dyn_cast<ConstantFP>(Entry.Default)) {
    if (Float->getValue().isFinite())
      return Float->getValue().convertToDouble();
    return Float->isNaN() ? "nan" : Float->isNegative() ? "-inf" : "inf";
  }
  APInt Bits = bitsOf(*Entry.Default);
  if (Bits.getBitWidth() == 1)
    return Bits.isOne();
  if (Entry.Type.starts_with("u"))
    return Bits.getZExtValue();
  return Bits.getSExtValue();
}

static unsigned sizeOf(const SpecConstant &Entry) {
  return divideCeil(bitsOf(*Entry.Default).getBitWidth(), 8);
}

static SpecConstants gather(Module &M) {
  SpecConstants All;
  for (Function &F : M) {
    std::optional<spirv::Type> Ty = constantType(F);
    if (!Ty)
      continue;
    SmallVector<CallInst *> Calls = callsOf(F);
    for (CallInst *Call : reverse(Calls)) {
      auto *Id = dyn_cast<ConstantInt>(Call->getArgOperand(0));
      Value *Default = Call->getArgOperand(1);
      if (!Id || !isa<ConstantInt, ConstantFP>(Default)) {
        refuse(*Call, "a specialization constant's id and default must be "
                      "constants");
        continue;
      }
      SpecConstant Here{typeName(*Ty, addressBits(M)), cast<Constant>(Default)};
      SpecConstant &Known =
          All.try_emplace(Id->getZExtValue(), Here).first->second;
      std::string Subject =
          "specialization constant " + utostr(Id->getZExtValue());
      if (Known.Type != Here.Type)
        refuse(*Call,
               Subject + " has two types: " + Known.Type + " and " + Here.Type);
      else if (Known.Default != Here.Default)
        refuse(*Call, formatv("{0} has two defaults: {1} and {2}", Subject,
                              defaultOf(Known), defaultOf(Here)));
      else
        Known.Calls.push_back(Call);
    }
  }
  return All;
}

static Error writeManifest(const SpecConstants &All) {
  return writeToOutput(ManifestPath, [&](raw_ostream &OS) {
    json::Array Entries;
    for (const auto &[Id, Entry] : All)
      Entries.push_back(json::Object{{"id", Id},
                                     {"type", Entry.Type},
                                     {"size", sizeOf(Entry)},
                                     {"default", defaultOf(Entry)}});
    OS << formatv("{0:2}\n",
                  json::Value(json::Object{{"format", 1},
                                           {"constants", std::move(Entries)}}));
    return Error::success();
  });
}

/// Null if \p Text is no value of the constant's type.
static Constant *parseValue(const SpecConstant &Entry, StringRef Text) {
  Type *Ty = Entry.Default->getType();
  if (Ty->isFloatingPointTy()) {
    APFloat Value(Ty->getFltSemantics());
    if (errorToBool(
            Value.convertFromString(Text, RoundingMode::NearestTiesToEven)
                .takeError()))
      return nullptr;
    return ConstantFP::get(Ty, Value);
  }
  unsigned Bits = Ty->getIntegerBitWidth();
  if (uint64_t Value = 0; Bits == 1 || Entry.Type.starts_with("u"))
    return to_integer(Text, Value) && isUIntN(Bits, Value)
               ? ConstantInt::get(Ty, Value)
               : nullptr;
  int64_t Value = 0;
  return to_integer(Text, Value) && isIntN(Bits, Value)
             ? ConstantInt::getSigned(Ty, Value)
             : nullptr;
}

static Error emulate(SpecConstants &All) {
  for (StringRef Setting : Settings) {
    auto [IdText, ValueText] = Setting.split('=');
    uint32_t Id = 0;
    if (!to_integer(IdText, Id, 10) || !All.contains(Id))
      return createStringError("-oclgen-spec-constant=" + Setting +
                               ": the module has no such constant");
    SpecConstant &Entry = All[Id];
    Entry.Default = parseValue(Entry, ValueText);
    if (!Entry.Default)
      return createStringError("-oclgen-spec-constant=" + Setting +
                               ": the value is no " + Entry.Type);
  }
  for (const SpecConstant &Entry : make_second_range(All))
    for (CallInst *Call : Entry.Calls) {
      Function *Callee = Call->getCalledFunction();
      Call->replaceAllUsesWith(Entry.Default);
      Call->eraseFromParent();
      if (Callee->use_empty())
        Callee->eraseFromParent();
    }
  return Error::success();
}

static void writeNode(Module &M, const SpecConstants &All) {
  if (NamedMDNode *Earlier = M.getNamedMetadata(NodeName))
    Earlier->clearOperands();
  IRBuilder<> B(M.getContext());
  for (const auto &[Id, Entry] : All)
    M.getOrInsertNamedMetadata(NodeName)->addOperand(MDNode::get(
        M.getContext(), {ValueAsMetadata::get(B.getInt32(Id)),
                         ValueAsMetadata::get(B.getInt32(sizeOf(Entry))),
                         ValueAsMetadata::get(Entry.Default)}));
}

void collectSpecConstants(Module &M) {
  SpecConstants All = gather(M);
  if (!All.empty())
    writeNode(M, All);
  Error Problem = ManifestPath.empty() ? Error::success() : writeManifest(All);
  if (!Problem && ChosenMode == Mode::Emulated)
    Problem = emulate(All);
  else if (!Problem && !Settings.empty())
    Problem = createStringError(
        "-oclgen-spec-constant needs -oclgen-spec-constants=emulated");
  if (Problem)
    M.getContext().emitError(toString(std::move(Problem)));

  // Otherwise the optimizer may merge two calls into one with a variable id.
  for (Function &F : M)
    if (constantType(F))
      for (CallInst *Call : callsOf(F))
        Call->setCannotMerge();
}

void mergeSpecConstants(Module &M) {
  for (auto &[Id, Entry] : gather(M)) {
    if (Entry.Calls.size() < 2)
      continue;
    Function *Getter = Function::Create(
        FunctionType::get(Entry.Default->getType(), /*isVarArg=*/false),
        Function::InternalLinkage, "__oclgen_spec_constant_" + Twine(Id), M);
    Getter->setCallingConv(CallingConv::SPIR_FUNC);
    IRBuilder<> B(BasicBlock::Create(M.getContext(), "", Getter));
    Instruction *Only = B.Insert(Entry.Calls.front()->clone());
    Only->setDebugLoc({});
    B.CreateRet(Only);
    for (CallInst *Call : Entry.Calls) {
      B.SetInsertPoint(Call);
      CallInst *Get = B.CreateCall(Getter);
      Get->setCallingConv(CallingConv::SPIR_FUNC);
      Call->replaceAllUsesWith(Get);
      Call->eraseFromParent();
    }
  }
}

} // namespace oclgen::lowering
