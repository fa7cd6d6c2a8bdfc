// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Stops a clang of another release before it runs any other code of the plugin.

#include "clang/Basic/Version.h"

#include <cstdio>
#include <cstdlib>

// Only the C++ library and one function that every clang has are safe here.
[[gnu::constructor(101)]] static void checkClangVersion() {
  // "Debian Clang 22.1.8 (1)".
  std::string Host = clang::getClangFullCPPVersion();
  if (Host.find("Clang " CLANG_VERSION_MAJOR_STRING ".") != std::string::npos)
    return;
  std::fprintf(stderr,
               "oclgen: error: this plugin is built for clang %d, and %s is "
               "loading it. declare.cfg is for clang 22 and declare-19.cfg for "
               "clang 19; any other needs the headers, and no plugin\n",
               CLANG_VERSION_MAJOR, Host.c_str());
  std::_Exit(1);
}
