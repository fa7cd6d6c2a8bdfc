#include "reader/Precheck.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SourceMgr.h"

#include <set>

using namespace llvm;
using namespace oclgen;

/// Splits off a comment, a string, a code block, a word or one character.
static StringRef nextToken(StringRef &Text) {
  auto Through = [&](StringRef End) {
    return std::min(Text.find(End, 2), Text.size()) + End.size();
  };
  size_t Length = 1;
  if (Text.starts_with("//")) {
    Length = Through("\n");
  } else if (Text.starts_with("[{")) {
    Length = Through("}]");
  } else if (Text.starts_with("/*")) {
    // TableGen's block comments nest.
    Length = 2;
    for (int Depth = 1; Depth && Length < Text.size();) {
      StringRef Pair = Text.substr(Length, 2);
      int Step = (Pair == "/*") - (Pair == "*/");
      Depth += Step;
      Length += Step ? 2 : 1;
    }
  } else if (Text.front() == '"') {
    while (Length < Text.size() && Text[Length] != '"' && Text[Length] != '\n')
      Length += Text[Length] == '\\' ? 2 : 1;
    ++Length;
  } else if (isAlnum(Text.front()) || Text.front() == '#' ||
             Text.front() == '_') {
    Length = Text.find_if_not([](char C) { return isAlnum(C) || C == '_'; }, 1);
  }
  StringRef Token = Text.take_front(Length);
  Text = Text.drop_front(Token.size());
  return Token;
}

namespace {

class Scanner {
public:
  explicit Scanner(SourceMgr &Sources) : Sources(Sources) {}

  void include(const std::string &Name, SMLoc At) {
    std::string Path;
    unsigned Buffer = Sources.AddIncludeFile(Name, SMLoc(), Path);
    sys::fs::UniqueID Id;
    // TableGen reports a missing file well.
    if (!Buffer || sys::fs::getUniqueID(Path, Id))
      return;
    auto Start = find_if(Open, [&](const File &F) { return F.Id == Id; });
    if (Start != Open.end()) {
      std::string Cycle;
      for (const File &F : make_range(Start, Open.end()))
        Cycle += F.Path + " -> ";
      return error(At, "include cycle: " + Cycle + Path);
    }
    if (!Seen.insert(Id).second)
      return;
    Open.push_back({Id, Path});
    scan(Sources.getMemoryBuffer(Buffer)->getBuffer());
    Open.pop_back();
  }

private:
  struct File {
    sys::fs::UniqueID Id;
    std::string Path;
  };

  static SMLoc at(StringRef Token) {
    return SMLoc::getFromPointer(Token.data());
  }

  void error(SMLoc At, const Twine &Message) {
    // The line may be megabytes of brackets.
    constexpr size_t Shown = 400;
    SMDiagnostic D = Sources.GetMessage(At, SourceMgr::DK_Error, Message);
    Sources.PrintMessage(
        errs(),
        SMDiagnostic(Sources, At, D.getFilename(), D.getLineNo(),
                     D.getColumnNo(), D.getKind(), D.getMessage(),
                     D.getLineContents().take_front(D.getColumnNo() + Shown),
                     {}));
  }

  void scan(StringRef Text) {
    unsigned Depth = 0;
    // What is under an #ifdef may be anything, and is left to the watchdog.
    unsigned Conditional = 0;
    StringRef Previous;
    while (!(Text = Text.ltrim()).empty()) {
      StringRef Token = nextToken(Text);
      if (Token == "#ifdef" || Token == "#ifndef")
        ++Conditional;
      else if (Conditional)
        Conditional -= Token == "#endif";
      else if (Previous == "include" && Token.size() > 1 &&
               Token.front() == '"')
        include(Token.drop_front().drop_back().str(), at(Token));
      else if (is_contained({"(", "[", "{", "<"}, Token))
        ++Depth;
      else if (is_contained({")", "]", "}", ">"}, Token) && Depth)
        --Depth;
      if (Depth > NestingLimit)
        return error(at(Token), "brackets are nested more than " +
                                    Twine(NestingLimit) + " deep");
      Previous = Token;
    }
  }

  SourceMgr &Sources;
  std::vector<File> Open;
  std::set<sys::fs::UniqueID> Seen;
};

} // namespace

void oclgen::precheck(SourceMgr &Sources, const std::string &Path) {
  Scanner(Sources).include(Path, SMLoc());
}
