# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
find_library(MPFR_LIBRARY mpfr REQUIRED)

# An object library, because each file of references adds itself to a registry.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(oclconform-check OBJECT ${sources})
target_link_libraries(oclconform-check PUBLIC oclconform-support ${MPFR_LIBRARY})

file(GLOB_RECURSE specs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/defs/*.td")
set(suite "${OCLGEN_SHARE_DIR}/suite")
add_custom_command(OUTPUT "${suite}/manifest.json"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${suite}"
  COMMAND oclgen emit execution-suite -o "${suite}"
  DEPENDS oclgen ${specs}
  VERBATIM)
add_custom_target(execution-suite ALL DEPENDS "${suite}/manifest.json")
oclgen_precompile(oclconform-check)
