// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "tablegen/Precheck.h"
#include "tablegen/Tokens.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SourceMgr.h"

#include <set>

using namespace llvm;
using namespace oclgen;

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
    return SMLoc::getFromPointer(Token.begin());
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
