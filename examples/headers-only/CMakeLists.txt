cmake_minimum_required(VERSION 3.25)
project(kernels LANGUAGES NONE)

set(OCLGEN_URL "" CACHE STRING "The git URL of oclgen")
set(OCLGEN_TAG "main" CACHE STRING "The branch, tag or commit to use")

# Takes an installed oclgen if there is one, and otherwise fetches it.
include(FetchContent)
FetchContent_Declare(oclgen GIT_REPOSITORY "${OCLGEN_URL}" GIT_TAG "${OCLGEN_TAG}" FIND_PACKAGE_ARGS)
FetchContent_MakeAvailable(oclgen)

# A program that builds its kernels at run time ships the header beside them.
set(folder "$<TARGET_PROPERTY:oclgen::headers,INTERFACE_INCLUDE_DIRECTORIES>")
add_custom_target(kernels ALL
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different
          "${folder}/opencl_ext.h" "${PROJECT_SOURCE_DIR}/reverse.cl" "${PROJECT_BINARY_DIR}"
  VERBATIM)
