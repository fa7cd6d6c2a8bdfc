// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "tablegen/Diagnostics.h"
#include "tablegen/Tokens.h"
#include "llvm/Support/SaveAndRestore.h"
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

/// Whether \p Text is at \p At, outside a comment line or a longer word.
static bool standsAlone(StringRef Spec, size_t At, StringRef Text) {
  size_t End = At + Text.size();
  StringRef Line = Spec.slice(Spec.rfind('\n', At) + 1, At).ltrim();
  return !Line.starts_with("//") &&
         !(At && isWordPart(Spec[At - 1]) && isWordPart(Text.front())) &&
         !(End < Spec.size() && isWordPart(Spec[End]) &&
           isWordPart(Text.back()));
}

static size_t endOfRecord(StringRef Spec, size_t Start) {
  StringRef Rest = Spec.drop_front(Start);
  for (int Braces = 0; !Rest.empty();) {
    StringRef Token = nextToken(Rest);
    Braces += (Token == "{") - (Token == "}");
    if (Braces <= 0 && (Token == ";" || Token == "}"))
      break;
  }
  return Spec.size() - Rest.size();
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
  Errors += !Lenient;
  Sources
      .GetMessage(Caret, Lenient ? SourceMgr::DK_Warning : SourceMgr::DK_Error,
                  Message)
      .print(nullptr, OS);
}

bool Diagnostics::leniently(function_ref<bool()> Check) {
  SaveAndRestore Meanwhile(Lenient, true);
  return Check();
}

void Diagnostics::note(Place At, const Twine &Message) {
  if (LastWasShown)
    Sources.GetMessage(locate(At), SourceMgr::DK_Note, Message)
        .print(nullptr, OS);
}
