# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# The generator under ASan and UBSan, for "./run sanitize". It is unoptimized,
# because compiling it would otherwise take longer than all its tests.
set(generator "${PROJECT_SOURCE_DIR}/generator")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${generator}/*.cpp")
add_executable(oclgen-sanitized EXCLUDE_FROM_ALL ${sources})
oclgen_sanitize(oclgen-sanitized oclgen address,undefined -O0 -gline-tables-only)
target_compile_definitions(oclgen-sanitized PRIVATE OCLGEN_VERSION="${PROJECT_VERSION}")
target_include_directories(oclgen-sanitized PRIVATE
  $<TARGET_PROPERTY:oclgen-generator,INCLUDE_DIRECTORIES>)
target_link_libraries(oclgen-sanitized PRIVATE $<TARGET_PROPERTY:oclgen-generator,LINK_LIBRARIES>)
# The linters have seen these sources once.
set_target_properties(oclgen-sanitized PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
oclgen_precompile(oclgen-sanitized llvm/Support/SourceMgr.h llvm/TableGen/Record.h)
