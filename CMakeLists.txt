cmake_minimum_required(VERSION 3.25)
project(oclgen VERSION 0.1.0 LANGUAGES C CXX)

option(OCLGEN_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/oclgen")
set(OCLGEN_SHARE_DIR "${PROJECT_BINARY_DIR}/share/oclgen")
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
add_library(oclgen-llvm-headers INTERFACE)
target_include_directories(oclgen-llvm-headers SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})

# The build tree has the layout of an installation, so the tools find their
# data in the same way in both.
file(MAKE_DIRECTORY "${OCLGEN_SHARE_DIR}")
foreach(folder defs generated profiles)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${OCLGEN_SHARE_DIR}/${folder}" SYMBOLIC)
endforeach()

add_subdirectory(generator)
file(GLOB tools CONFIGURE_DEPENDS tools/*/CMakeLists.txt)
foreach(tool IN LISTS tools)
  cmake_path(GET tool PARENT_PATH tool)
  add_subdirectory("${tool}")
endforeach()
if(OCLGEN_BUILD_TESTS)
  add_subdirectory(test)
endif()
