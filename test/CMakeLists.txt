find_package(GTest REQUIRED)

# Each folder under unit/ is one GoogleTest program in build/unit.
function(oclgen_add_unit_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}-tests ${sources})
  target_link_libraries(${name}-tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  set_target_properties(${name}-tests PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/unit")
endfunction()

file(GLOB folders CONFIGURE_DEPENDS unit/*/CMakeLists.txt fuzz/CMakeLists.txt clang-probe/CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

add_executable(list-declarations support/ListDeclarations.cpp)
find_library(LIBCLANG clang PATHS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH REQUIRED)
target_link_libraries(list-declarations PRIVATE oclgen-llvm-headers ${LIBCLANG})
set_target_properties(list-declarations PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test")
