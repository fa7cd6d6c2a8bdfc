# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Most of a compile goes into LLVM's and the C++ library's headers: reading them,
# and optimizing the same templates again for each file.

# oclgen_group_by_folder(TARGET [FILE…]): under CMAKE_UNITY_BUILD, each folder is
# one compile. Each FILE stays apart, because its names clash with a neighbour's.
function(oclgen_group_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${name}")
  endforeach()
  set_property(SOURCE ${ARGN} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
  # Many files add themselves to a registry with a variable of this name.
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD "${OCLGEN_UNITY_BUILD}" UNITY_BUILD_MODE GROUP UNITY_BUILD_UNIQUE_ID Registered)
endfunction()

# oclgen_precompile(TARGET [HEADER…]): the common headers, and these. Ours are
# left out, so that a change to one rebuilds no more than it must.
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
