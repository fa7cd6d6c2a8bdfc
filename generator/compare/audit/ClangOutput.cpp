// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compare/audit/ClangOutput.h"
#include "abi/Json.h"
#include "syntax/Scanner.h"

using namespace llvm;
using namespace oclgen;
using namespace oclgen::audit;

StringMap<MacroDefinition> audit::readMacros(StringRef Text) {
  StringMap<MacroDefinition> Macros;
  for (StringRef Line : split(Text, '\n'))
    if (Line.consume_front("#define ") && !Line.empty()) {
      StringRef Name = takeToken(Line).Text;
      Macros[Name] = {Line.trim().str(), Line.starts_with("(")};
    }
  return Macros;
}

static void collect(const json::Object &Node, std::vector<Candidate> &Found) {
  auto Add = [&](const json::Object *Decl) {
    const json::Object *Type = Decl ? Decl->getObject("type") : nullptr;
    if (Type && Decl->getString("kind") == "FunctionDecl")
      Found.push_back({Decl->getString("name").value_or("").str(),
                       Type->getString("qualType").value_or("").str()});
  };
  Add(Node.getObject("referencedDecl"));
  if (const json::Array *Lookups = Node.getArray("lookups"))
    for (const json::Value &Decl : *Lookups)
      Add(Decl.getAsObject());
  if (const json::Array *Children = Node.getArray("inner"))
    for (const json::Value &Child : *Children)
      if (const json::Object *Inner = Child.getAsObject())
        collect(*Inner, Found);
}

Expected<StringMap<std::vector<Candidate>>>
audit::readCandidates(StringRef Text) {
  std::vector<size_t> Brackets;
  abi::forEachBracket(Text, [&](size_t At, int64_t Depth) {
    if (Depth == 1)
      Brackets.push_back(At);
  });
  StringMap<std::vector<Candidate>> All;
  for (size_t I = 0; I + 1 < Brackets.size(); I += 2) {
    Expected<json::Value> Decl =
        abi::parseJson(Text.slice(Brackets[I], Brackets[I + 1] + 1));
    if (!Decl)
      return createStringError("the compiler's AST is " +
                               toString(Decl.takeError()));
    if (const json::Object *Node = Decl->getAsObject())
      collect(*Node, All[Node->getString("name").value_or("")]);
  }
  return All;
}

std::vector<std::string> audit::splitFunctionType(StringRef Type) {
  std::vector<std::string> Parts(1);
  int Depth = 0;
  bool InList = false;
  for (char Before = ' '; !Type.empty(); Type = Type.drop_front()) {
    char C = Type.front();
    Depth += (C == '(') - (C == ')');
    if (InList && !Depth)
      break;
    bool Opens = C == '(' && Depth == 1 && !isWordPart(Before);
    InList |= Opens;
    if (Opens || (C == ',' && Depth == 1))
      Parts.emplace_back();
    else
      Parts.back() += C;
    Before = C;
  }
  if (size_t At = Type.find("__attribute__((ext_vector_type(");
      At != StringRef::npos)
    Parts.front() += Type.slice(At, Type.find(")))", At) + 3);
  for (std::string &Part : Parts)
    Part = StringRef(Part).trim().str();
  if (Parts.size() == 2 && (Parts[1].empty() || Parts[1] == "void"))
    Parts.pop_back();
  return Parts;
}

/// A function that takes or gives a vector in memory may touch its arguments,
/// whatever its attributes.
static Attributes attributesOf(StringRef Group) {
  Attributes A;
  StringRef Memory = Group.split(" memory(").second;
  A.Const = Group.contains(" readnone ") || Memory.starts_with("none") ||
            Memory.starts_with("argmem");
  A.Pure = Group.contains(" readonly ") || Memory.starts_with("read)") ||
           Memory.starts_with("read,");
  A.Convergent = Group.contains(" convergent ");
  return A;
}

IRModule audit::readIR(StringRef Text) {
  IRModule Result;
  StringMap<Attributes> Groups;
  std::vector<std::pair<StringRef, StringRef>> Functions;
  for (StringRef Line : split(Text, '\n')) {
    if (Line.consume_front("target triple = "))
      Result.Triple = Line.trim("\"\r");
    else if (Line.consume_front("attributes #"))
      Groups[Line.take_while(isDigit)] = attributesOf(Line);
    else if (Line.starts_with("declare ") || Line.starts_with("define "))
      Functions.emplace_back(Line.split('@').second.split('(').first,
                             Line.split(" #").second.take_while(isDigit));
  }
  for (auto [Symbol, Group] : Functions)
    Result.Functions[Symbol] = Groups.lookup(Group);
  return Result;
}
