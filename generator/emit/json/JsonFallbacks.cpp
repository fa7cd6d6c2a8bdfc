// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The parts of the JSON dump that say what opencl_ext.h is made of.

#include "emit/json/JsonWriter.h"
#include "model/Fallback.h"

using namespace llvm;

namespace oclgen {

static void writeFunction(JsonWriter &J, const FallbackFunction &F) {
  J.attribute("name", F.Name);
  J.attribute("prototype", F.Emulates ? F.Declared->prototype() : F.Head);
  J.text("summary", F.Summary);
  if (F.Emulates)
    J.attribute("emulates", F.Emulates->signature());
  J.attribute("body", F.Body);
  J.unresolvedCondition("possible", F.Possible);
  J.unresolvedCondition("native", F.Native);
  J.unresolvedCondition("guard", F.Guard);
}

static void writePart(JsonWriter &J, const FallbackPart *Part) {
  J.attribute("unit", Part->Owner->Name);
  J.list("requests", Part->Requests);
  J.list("uses", map_range(Part->Uses, [](const FallbackPart *Used) {
           return Used->Owner->Name;
         }));
  J.table("texts", Part->Texts, [](JsonWriter &J, const FallbackText &T) {
    J.attribute("text", T.Text);
    J.unresolvedCondition("guard", T.Guard);
  });
  J.table("functions", Part->Functions, writeFunction);
}

void writeFallbacks(JsonWriter &J, const FallbackModel &Fallbacks) {
  J.table("opencl_ext",
          make_filter_range(Fallbacks.Parts,
                            [&](const FallbackPart *Part) {
                              return J.S.includes(*Part->Owner);
                            }),
          writePart);
  J.table("drivers", Fallbacks.Drivers, [](JsonWriter &J, const Driver &D) {
    J.attribute("macro", D.Macro);
    J.text("summary", D.Summary);
    J.unresolvedCondition("signs", D.Signs);
  });
  J.table("misreports", Fallbacks.Truth, [](JsonWriter &J, const auto &Entry) {
    J.attribute("macro", Entry.first);
    J.unresolvedCondition("truth", Entry.second);
  });
}

} // namespace oclgen
