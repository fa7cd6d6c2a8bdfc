# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# What find_package(oclgen) reads. The package is relocatable and needs no LLVM
# development files. docs/install.md is its manual.

if(CMAKE_VERSION VERSION_LESS 3.25)
  set(oclgen_FOUND FALSE)
  set(oclgen_NOT_FOUND_MESSAGE "oclgen needs CMake 3.25 or later")
  return()
endif()

cmake_policy(PUSH)
cmake_policy(VERSION 3.25)
block(SCOPE_FOR VARIABLES)
  # Debian's /lib is a link to /usr/lib, so "../.." alone may leave the prefix.
  file(REAL_PATH "${CMAKE_CURRENT_LIST_DIR}" prefix)
  get_filename_component(prefix "${prefix}/../../.." ABSOLUTE)

  if(NOT TARGET oclgen::headers)
    add_library(oclgen::headers INTERFACE IMPORTED)
    set_target_properties(oclgen::headers PROPERTIES
      INTERFACE_INCLUDE_DIRECTORIES "${prefix}/include")
    # An installation may have the headers alone.
    foreach(program oclgen oclcc oclconform)
      if(EXISTS "${prefix}/bin/${program}")
        add_executable(oclgen::${program} IMPORTED)
        set_target_properties(oclgen::${program} PROPERTIES
          IMPORTED_LOCATION "${prefix}/bin/${program}")
      endif()
    endforeach()
    foreach(core declare-core lowering-core)
      if(EXISTS "${prefix}/lib/oclgen/liboclgen-${core}.a")
        add_library(oclgen::${core} STATIC IMPORTED)
        set_target_properties(oclgen::${core} PROPERTIES
          IMPORTED_LOCATION "${prefix}/lib/oclgen/liboclgen-${core}.a")
      endif()
    endforeach()
    if(TARGET oclgen::lowering-core)
      target_link_libraries(oclgen::lowering-core INTERFACE "${prefix}/lib/oclgen/libSPIRV-Tools.a")
    endif()
  endif()

  set_property(GLOBAL PROPERTY OCLGEN_GENERATED_DIR "${prefix}/share/oclgen/generated")
  set_property(GLOBAL PROPERTY OCLGEN_TOOLS_DIR "${prefix}/share/oclgen/tools")
endblock()
include("${CMAKE_CURRENT_LIST_DIR}/oclgenFunctions.cmake")
cmake_policy(POP)
