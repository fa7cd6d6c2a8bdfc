// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// JSON from users' files, and its conversion to structures.

#ifndef OCLCONFORM_SUPPORT_JSON_H
#define OCLCONFORM_SUPPORT_JSON_H

#include "abi/Json.h"

namespace oclconform {

using oclgen::abi::parseJson;

/// For a fromJSON to return.
inline bool reject(llvm::json::Path P, llvm::StringLiteral Why) {
  P.report(Why);
  return false;
}

/// \p Name is what an error calls the whole value.
template <typename T>
llvm::Expected<T> decode(const llvm::json::Value &V, const char *Name = "") {
  llvm::json::Path::Root Root(Name);
  T Decoded;
  if (!fromJSON(V, Decoded, Root))
    return Root.getError();
  return Decoded;
}

template <typename T>
llvm::Expected<T> parseJson(llvm::StringRef Text, const char *Name) {
  llvm::Expected<llvm::json::Value> V = parseJson(Text);
  if (!V)
    return V.takeError();
  return decode<T>(*V, Name);
}

} // namespace oclconform

#endif
