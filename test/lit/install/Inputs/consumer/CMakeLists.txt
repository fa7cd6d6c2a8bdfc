# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(oclgen GIT_REPOSITORY "${OCLGEN_URL}" GIT_TAG main FIND_PACKAGE_ARGS 0.1)
FetchContent_MakeAvailable(oclgen)

set(inputs SPECS twist.td INCLUDE_DIRECTORIES parts DEFINITIONS WITH_TWIST)
oclgen_generate(embedded KIND header ONLY cl_acme_twist C_STRING Header OUTPUT text/header.inc ${inputs})
add_executable(print print.c++)
target_link_libraries(print PRIVATE embedded oclgen::headers)

oclgen_generate(small KIND header USED_BY twist.cl PROFILE device.json OUTPUT small.h ${inputs})
oclgen_add_plugin(twist ${inputs})
file(WRITE "${PROJECT_BINARY_DIR}/config-dir.txt" "${twist_CONFIG_DIR}")
