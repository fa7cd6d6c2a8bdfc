# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# The header is large and no compiler needs it, so it is built and not committed.
configure_file(editor.cfg "${OCLGEN_SHARE_DIR}/editor.cfg" COPYONLY)
set(header "${OCLGEN_SHARE_DIR}/editor/opencl-c.h")
add_custom_command(OUTPUT "${header}"
  COMMAND oclgen emit editor-header -o "${header}" -d "${CMAKE_CURRENT_BINARY_DIR}/header.d"
  DEPENDS oclgen
  DEPFILE "${CMAKE_CURRENT_BINARY_DIR}/header.d"
  VERBATIM)
add_custom_target(editor-header ALL DEPENDS "${header}")
