// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "support/Signature.h"

#include "llvm/Demangle/ItaniumDemangle.h"

#include <charconv>
#include <memory_resource>

using namespace llvm::itanium_demangle;

namespace oclgen::lowering {
namespace {

/// What LLVM's demangler keeps its tree in.
class NodeArena {
public:
  void reset() { Memory.release(); }
  template <typename T, typename... Arguments>
  T *makeNode(Arguments &&...Values) {
    return new (Memory.allocate(sizeof(T), alignof(T)))
        T(std::forward<Arguments>(Values)...);
  }
  void *allocateNodeArray(size_t Count) {
    return Memory.allocate((Count + 1) * sizeof(Node *), alignof(Node *));
  }

private:
  std::pmr::monotonic_buffer_resource Memory;
};

/// Reads symbols as clang writes them for OpenCL C. There "private" is a
/// qualifier that has no letters, but that back-references count.
struct OpenCLParser : AbstractManglingParser<OpenCLParser, NodeArena> {
  using AbstractManglingParser::AbstractManglingParser;

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): CRTP
  Node *parseType() {
    bool IsPrivate = look() == 'P' && std::string_view("UKVr").find(look(1)) ==
                                          std::string_view::npos;
    Node *Ty = AbstractManglingParser::parseType();
    if (Ty && IsPrivate) {
      Subs.back() =
          const_cast<Node *>(static_cast<PointerType *>(Ty)->getPointee());
      Subs.push_back(Ty);
    }
    return Ty;
  }
};

} // namespace

/// The demangler recurses on its input. Builtins' symbols are far shorter.
static constexpr size_t LongestSymbol = 1024;

static std::optional<unsigned> consumeNumber(std::string_view &Text) {
  unsigned Number = 0;
  auto [End, Error] =
      std::from_chars(Text.data(), Text.data() + Text.size(), Number);
  if (Error != std::errc())
    return std::nullopt;
  Text.remove_prefix(End - Text.data());
  return Number;
}

std::string_view functionName(std::string_view Symbol) {
  if (!Symbol.starts_with("_Z"))
    return Symbol;
  Symbol.remove_prefix(2);
  std::optional<unsigned> Length = consumeNumber(Symbol);
  return Length && *Length < Symbol.size() ? Symbol.substr(0, *Length) : "";
}

static std::optional<std::string_view> nameOf(const Node *N) {
  if (!N || N->getKind() != Node::KNameType)
    return std::nullopt;
  return static_cast<const NameType *>(N)->getName();
}

static std::string scalarMangling(std::string_view Name) {
  static constexpr std::pair<std::string_view, std::string_view> Keywords[] = {
      {"void", "v"},  {"bool", "b"},           {"char", "c"},
      {"short", "s"}, {"unsigned char", "h"},  {"int", "i"},
      {"long", "l"},  {"unsigned short", "t"}, {"half", "Dh"},
      {"float", "f"}, {"unsigned int", "j"},   {"double", "d"},
      {"...", "z"},   {"unsigned long", "m"}};
  for (auto [Keyword, Mangling] : Keywords)
    if (Name == Keyword)
      return std::string(Mangling);
  return std::to_string(Name.size()).append(Name);
}

static std::optional<ParameterType> decodeType(const Node *N) {
  ParameterType Ty;
  if (N->getKind() == Node::KPointerType) {
    Ty.Pointer = true;
    N = static_cast<const PointerType *>(N)->getPointee();
  }
  while (true) {
    if (N->getKind() == Node::KQualType) {
      N = static_cast<const QualType *>(N)->getChild();
      continue;
    }
    if (N->getKind() != Node::KVendorExtQualType)
      break;
    const auto *Qualified = static_cast<const VendorExtQualType *>(N);
    std::string_view Word = Qualified->getExt();
    N = Qualified->getTy();
    // clang's table makes a value's type a back-reference to the atomic one.
    if (Word == "_Atomic") {
      Ty.Atomic = Ty.Pointer;
      continue;
    }
    if (!Ty.Pointer || !Word.starts_with("AS"))
      return std::nullopt;
    Word.remove_prefix(2);
    std::optional<unsigned> Space = consumeNumber(Word);
    if (!Space || !Word.empty())
      return std::nullopt;
    Ty.AddressSpace = *Space;
  }
  if (N->getKind() == Node::KVectorType) {
    const auto *Vector = static_cast<const VectorType *>(N);
    std::string_view Digits = nameOf(Vector->getDimension()).value_or("");
    Ty.Width = consumeNumber(Digits).value_or(0);
    if (Ty.Width < 2)
      return std::nullopt;
    N = Vector->getBaseType();
  }
  std::optional<std::string_view> Name = nameOf(N);
  if (!Name)
    return std::nullopt;
  Ty.Scalar = scalarMangling(*Name);
  return Ty;
}

std::optional<DecodedSignature> decodeSignature(std::string_view Symbol) {
  DecodedSignature Result{functionName(Symbol)};
  if (Result.Name.empty() || Result.Name == Symbol ||
      Symbol.size() > LongestSymbol)
    return std::nullopt;
  OpenCLParser Parser(Symbol.data(), Symbol.data() + Symbol.size());
  const Node *Root = Parser.parse();
  if (!Root || Root->getKind() != Node::KFunctionEncoding)
    return std::nullopt;
  const auto *Function = static_cast<const FunctionEncoding *>(Root);
  const Node *Attributes = nullptr;
  Function->match([&](auto, auto, auto, const Node *Given, auto...) {
    Attributes = Given;
  });
  if (nameOf(Function->getName()) != Result.Name || Attributes)
    return std::nullopt;

  for (const Node *Parameter : Function->getParams()) {
    std::optional<ParameterType> Ty = decodeType(Parameter);
    if (!Ty || Result.Variadic)
      return std::nullopt;
    Result.Variadic = Ty->Scalar == "z";
    if (!Result.Variadic)
      Result.Parameters.push_back(std::move(*Ty));
  }
  return Result;
}

} // namespace oclgen::lowering
