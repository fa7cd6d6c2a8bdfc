# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
find_package(GTest REQUIRED)

# Each folder under unit/ is one GoogleTest program in build/unit.
function(oclgen_add_unit_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}-tests ${sources})
  target_link_libraries(${name}-tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  set_target_properties(${name}-tests PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/unit")
endfunction()

# Makes TARGET the program build/sanitized/NAME.
function(oclgen_sanitize target name sanitizers)
  target_compile_options(${target} PRIVATE
    ${ARGN} -UNDEBUG -fsanitize=${sanitizers} -fno-sanitize-recover=all)
  target_link_options(${target} PRIVATE -fsanitize=${sanitizers})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/sanitized")
endfunction()

# These need clang's run-time libraries, so only the target "sanitized" builds them.
add_custom_target(sanitized)
function(oclgen_add_sanitized name sanitizers)
  set(target ${name}-sanitized)
  add_executable(${target} EXCLUDE_FROM_ALL ${ARGN})
  oclgen_sanitize(${target} ${name} ${sanitizers} -O1)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/generator")
  target_link_libraries(${target} PRIVATE oclgen-llvm-headers LLVMSupport)
  add_dependencies(sanitized ${target})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt unit/*/CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

add_executable(list-declarations support/ListDeclarations.cpp)
find_library(LIBCLANG clang PATHS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH REQUIRED)
target_link_libraries(list-declarations PRIVATE oclgen-llvm-headers ${LIBCLANG})
set_target_properties(list-declarations PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test")

# A test compiles the example by itself. This gives the linter its flags.
add_executable(read-lowering EXCLUDE_FROM_ALL ../examples/read-lowering/main.cpp)
target_include_directories(read-lowering PRIVATE ../generated)
