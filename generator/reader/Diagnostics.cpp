#include "reader/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

Diagnostics::Diagnostics(const SourceMgr &Sources, raw_ostream &OS)
    : Sources(Sources), OS(OS) {
  for (unsigned Id = 1; Id <= Sources.getNumBuffers(); ++Id)
    Buffers[Sources.getMemoryBuffer(Id)->getBufferEnd()] = Id;
}

unsigned Diagnostics::bufferOf(SMLoc At) const {
  return Buffers.lower_bound(At.getPointer())->second;
}

static bool isWordPart(char C) { return isAlnum(C) || C == '_'; }

/// Whether \p Text is at \p At without being part of a longer word.
static bool standsAlone(StringRef Spec, size_t At, StringRef Text) {
  size_t End = At + Text.size();
  return !(At && isWordPart(Spec[At - 1]) && isWordPart(Text.front())) &&
         !(End < Spec.size() && isWordPart(Spec[End]) &&
           isWordPart(Text.back()));
}

/// Where the statement that starts at \p Start ends, near enough.
static size_t endOfRecord(StringRef Spec, size_t Start) {
  for (size_t At = Spec.find('\n', Start); At != StringRef::npos;
       At = Spec.find('\n', At + 1)) {
    StringRef Line = Spec.substr(At + 1).ltrim(" \t");
    if (Line.starts_with("def ") || Spec.substr(At + 1).starts_with("let "))
      return At;
  }
  return Spec.size();
}

// TableGen keeps no location for a value, so look for its text: in the record,
// and then in the "let" statements above it.
SMLoc Diagnostics::locate(Place At) const {
  SMLoc Start = At.Def->getLoc().front();
  if (At.Text.empty())
    return Start;
  StringRef Spec = Sources.getMemoryBuffer(bufferOf(Start))->getBuffer();
  size_t From = Start.getPointer() - Spec.data();
  auto Caret = [&](size_t Found) {
    return SMLoc::getFromPointer(Spec.data() + Found + At.Offset);
  };

  StringRef Through = Spec.take_front(endOfRecord(Spec, From));
  for (size_t Found = Through.find(At.Text, From); Found != StringRef::npos;
       Found = Through.find(At.Text, Found + 1))
    if (standsAlone(Spec, Found, At.Text))
      return Caret(Found);
  for (size_t Found = Spec.take_front(From).rfind(At.Text);
       Found != StringRef::npos; Found = Spec.take_front(Found).rfind(At.Text))
    if (standsAlone(Spec, Found, At.Text))
      return Caret(Found);
  return Start;
}

void Diagnostics::error(Place At, const Twine &Message) {
  SMLoc Caret = locate(At);
  LastWasShown = Reported.emplace(Caret.getPointer(), Message.str()).second;
  if (!LastWasShown)
    return;
  ++Errors;
  Sources.GetMessage(Caret, SourceMgr::DK_Error, Message).print(nullptr, OS);
}

void Diagnostics::note(Place At, const Twine &Message) {
  if (LastWasShown)
    Sources.GetMessage(locate(At), SourceMgr::DK_Note, Message)
        .print(nullptr, OS);
}
