# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
cmake_minimum_required(VERSION 3.25)
project(oclgen VERSION 0.1.0 LANGUAGES NONE)

option(OCLGEN_BUILD_TOOLS "Build the generator and the plugins" ${PROJECT_IS_TOP_LEVEL})
option(OCLGEN_BUILD_CONFORM "Build oclconform too, which needs OpenCL and MPFR" ${PROJECT_IS_TOP_LEVEL})
option(OCLGEN_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

# A subproject comes through here again when its tools are first needed.
if(NOT TARGET oclgen-headers)
  add_library(oclgen-headers INTERFACE)
  add_library(oclgen::headers ALIAS oclgen-headers)
  target_include_directories(oclgen-headers INTERFACE generated/include)

  set_property(GLOBAL PROPERTY OCLGEN_SOURCE_DIR "${PROJECT_SOURCE_DIR}")
  set_property(GLOBAL PROPERTY OCLGEN_BINARY_DIR "${PROJECT_BINARY_DIR}")
  set_property(GLOBAL PROPERTY OCLGEN_GENERATED_DIR "${PROJECT_SOURCE_DIR}/generated")
  set_property(GLOBAL PROPERTY OCLGEN_TOOLS_DIR "${PROJECT_SOURCE_DIR}/tools")
  include(cmake/oclgenFunctions.cmake)
endif()
if(NOT OCLGEN_BUILD_TOOLS)
  if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Install.cmake)
  endif()
  return()
endif()

option(OCLGEN_BUILD_LLVM19 "Build the plugins for clang 19 too, which the translator's route needs" OFF)
set(OCLGEN_LLVM19_PREFIX /usr/lib/llvm-19 CACHE PATH "Where LLVM and clang 19 are installed")

enable_language(C CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/oclgen")
set(OCLGEN_SHARE_DIR "${PROJECT_BINARY_DIR}/share/oclgen")
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-exceptions)

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
add_library(oclgen-llvm-headers INTERFACE)
target_include_directories(oclgen-llvm-headers SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
# What a tool includes as "abi/…". It may include nothing else of the generator.
add_library(oclgen-abi INTERFACE)
target_include_directories(oclgen-abi INTERFACE generator)
target_link_libraries(oclgen-abi INTERFACE oclgen-llvm-headers)
find_program(OCLGEN_CLANG clang REQUIRED NO_DEFAULT_PATH PATHS "${LLVM_TOOLS_BINARY_DIR}"
  DOC "The clang that loads oclgen's plugins")

# The build tree has the layout of an installation, so the tools find their
# data in the same way in both.
file(MAKE_DIRECTORY "${OCLGEN_SHARE_DIR}")
foreach(folder defs generated profiles)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${OCLGEN_SHARE_DIR}/${folder}" SYMBOLIC)
endforeach()

include(cmake/BuildSpeed.cmake)
# Only the targets that oclgen_group_by_folder() has prepared follow it.
set(OCLGEN_UNITY_BUILD "${CMAKE_UNITY_BUILD}")
set(CMAKE_UNITY_BUILD OFF)
add_subdirectory(generator)
add_executable(oclgen::oclgen ALIAS oclgen)
file(GLOB tools CONFIGURE_DEPENDS tools/*/CMakeLists.txt)
if(NOT OCLGEN_BUILD_CONFORM)
  list(FILTER tools EXCLUDE REGEX "/conform/CMakeLists.txt$")
endif()
foreach(tool IN LISTS tools)
  cmake_path(GET tool PARENT_PATH tool)
  add_subdirectory("${tool}")
endforeach()
if(OCLGEN_BUILD_LLVM19)
  include(cmake/LLVM19.cmake)
endif()
if(OCLGEN_BUILD_TESTS)
  add_subdirectory(test)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
