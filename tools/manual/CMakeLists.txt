# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Manual pages and shell completion, made from what each program's --help says.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

set(share "${PROJECT_BINARY_DIR}/share")
set(programs oclgen oclcc)
if(OCLGEN_BUILD_CONFORM)
  list(APPEND programs oclconform)
endif()
set(outputs "")
foreach(program IN LISTS programs)
  list(APPEND outputs "${share}/man/man1/${program}.1"
    "${share}/bash-completion/completions/${program}" "${share}/zsh/site-functions/_${program}")
endforeach()
list(TRANSFORM programs REPLACE "(.+)" "$<TARGET_FILE:\\1>" OUTPUT_VARIABLE files)
file(GLOB scripts CONFIGURE_DEPENDS *.py)
add_custom_command(OUTPUT ${outputs}
  COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/write_manual.py"
    --version ${PROJECT_VERSION} --share "${share}" ${files}
  DEPENDS ${programs} ${scripts}
  VERBATIM)
add_custom_target(manual ALL DEPENDS ${outputs})
install(DIRECTORY "${share}/man" "${share}/bash-completion" "${share}/zsh" DESTINATION share)
