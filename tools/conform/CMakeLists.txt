# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
find_package(OpenCL REQUIRED)

add_library(oclconform-device STATIC device/Device.cpp device/Selection.cpp)
target_include_directories(oclconform-device PUBLIC .)
target_link_libraries(oclconform-device
  PUBLIC oclgen-llvm-headers LLVMSupport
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

add_library(oclconform-support STATIC support/Files.cpp support/Json.cpp)
target_include_directories(oclconform-support PUBLIC .)
target_link_libraries(oclconform-support PUBLIC oclgen-llvm-headers LLVMSupport)

add_subdirectory(check)

# The report's page goes into the program as one string.
set(page "${CMAKE_CURRENT_SOURCE_DIR}/results/page/report")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  "${page}.html" "${page}.css" "${page}.js")
file(READ "${page}.html" html)
file(READ "${page}.css" style)
file(READ "${page}.js" script)
string(CONFIGURE "${html}" html @ONLY)
file(CONFIGURE OUTPUT ReportPage.inc CONTENT "R\"page(@html@)page\"" @ONLY)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp results/*.cpp run/*.cpp)
add_executable(oclconform ${sources})
target_include_directories(oclconform PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(oclconform PRIVATE oclconform-check oclconform-device oclconform-support)
oclgen_precompile(oclconform)
set_source_files_properties(cli/Main.cpp PROPERTIES
  COMPILE_DEFINITIONS OCLGEN_VERSION="${PROJECT_VERSION}")
