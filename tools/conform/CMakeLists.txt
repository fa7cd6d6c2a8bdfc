# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
find_package(OpenCL REQUIRED)

add_library(oclconform-device STATIC
  device/Describe.cpp device/Device.cpp device/Program.cpp device/Selection.cpp)
target_include_directories(oclconform-device PUBLIC .)
target_link_libraries(oclconform-device
  PUBLIC oclgen-abi oclgen-llvm-headers LLVMSupport
  PRIVATE OpenCL::OpenCL)
# A driver brings its own LLVM and may need a newer C++ library than the
# system's, so a program that loads one must have neither loaded already.
target_link_options(oclconform-device INTERFACE
  -static-libstdc++ LINKER:--as-needed LINKER:--gc-sections LINKER:--exclude-libs,ALL)

if(OCLGEN_BUILD_TESTS)
  add_executable(run-kernel "${PROJECT_SOURCE_DIR}/test/support/RunKernel.cpp")
  target_link_libraries(run-kernel PRIVATE oclconform-device)
  add_library(mock-driver MODULE "${PROJECT_SOURCE_DIR}/test/support/MockDriver.cpp")
  target_include_directories(mock-driver PRIVATE ${OpenCL_INCLUDE_DIRS})
  target_link_options(mock-driver PRIVATE LINKER:--as-needed)
endif()

add_library(oclconform-support STATIC support/Files.cpp support/OverloadPattern.cpp support/Text.cpp)
target_include_directories(oclconform-support PUBLIC .)
target_link_libraries(oclconform-support PUBLIC oclgen-abi oclgen-llvm-headers LLVMSupport)

# An object library, because each file of references adds itself to a registry.
find_library(MPFR_LIBRARY mpfr REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS suite/*.cpp reference/*.cpp batch/*.cpp reproducer/*.cpp)
add_library(oclconform-check OBJECT ${sources})
target_include_directories(oclconform-check PRIVATE "${PROJECT_SOURCE_DIR}/generated")
target_link_libraries(oclconform-check PUBLIC oclconform-support oclconform-device ${MPFR_LIBRARY})

file(GLOB_RECURSE specs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/defs/*.td")
set(suite "${OCLGEN_SHARE_DIR}/suite")
add_custom_command(OUTPUT "${suite}/manifest.json"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${suite}"
  COMMAND oclgen emit execution-suite -o "${suite}"
  DEPENDS oclgen ${specs}
  VERBATIM)
add_custom_target(execution-suite ALL DEPENDS "${suite}/manifest.json")

# The report's page goes into the program as one string.
set(page "${CMAKE_CURRENT_SOURCE_DIR}/results/page/report")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/web/theme.css" "${page}.html" "${page}.css" "${page}.js")
file(READ "${page}.html" html)
file(READ "${PROJECT_SOURCE_DIR}/web/theme.css" theme)
file(READ "${page}.css" style)
string(PREPEND style "${theme}")
file(READ "${page}.js" script)
string(CONFIGURE "${html}" html @ONLY)
file(CONFIGURE OUTPUT ReportPage.inc CONTENT "R\"page(@html@)page\"" @ONLY)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp device/Clinfo.cpp results/*.cpp run/*.cpp)
add_executable(oclconform ${sources})
target_include_directories(oclconform PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(oclconform PRIVATE oclconform-check oclconform-device oclconform-support)

# One precompiled header serves all. Nearly every file uses most of it.
oclgen_precompile(oclconform-support cmath llvm/ADT/APFloat.h)
foreach(target oclconform-device oclconform-check oclconform)
  target_precompile_headers(${target} REUSE_FROM oclconform-support)
endforeach()
oclgen_group_by_folder(oclconform-device)
oclgen_group_by_folder(oclconform-check
  reference/builtins/BlockCopies.cpp reference/builtins/Integer.cpp reference/builtins/SubGroups.cpp)
oclgen_group_by_folder(oclconform)

set_source_files_properties(cli/Main.cpp PROPERTIES
  COMPILE_DEFINITIONS OCLGEN_VERSION="${PROJECT_VERSION}")
