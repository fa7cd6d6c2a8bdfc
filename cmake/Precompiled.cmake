# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Most of a compile is the reading of LLVM's and the C++ library's headers. Only
# those are precompiled, so that a change to one of ours rebuilds no more than
# it must.

# oclgen_precompile(TARGET [HEADER…]): the common headers, and these.
function(oclgen_precompile target)
  set(headers
    deque functional map optional set string variant vector
    llvm/ADT/DenseMap.h llvm/ADT/DenseSet.h llvm/ADT/MapVector.h llvm/ADT/STLExtras.h
    llvm/ADT/SetVector.h llvm/ADT/StringExtras.h llvm/ADT/StringMap.h llvm/ADT/Twine.h
    llvm/Support/Error.h llvm/Support/FileSystem.h llvm/Support/FormatVariadic.h
    llvm/Support/JSON.h llvm/Support/Path.h llvm/Support/raw_ostream.h ${ARGN})
  list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
  target_precompile_headers(${target} PRIVATE ${headers})
endfunction()
