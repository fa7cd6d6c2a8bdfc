# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# An object library, because nothing refers to an emitter by name: each adds
# itself to the registry.
file(GLOB_RECURSE library CONFIGURE_DEPENDS *.cpp)
list(FILTER library EXCLUDE REGEX "/generator/cli/[^/]*$")
add_library(oclgen-generator OBJECT ${library})
target_include_directories(oclgen-generator PUBLIC .)
target_link_libraries(oclgen-generator PUBLIC oclgen-llvm-headers
  LLVMTableGen LLVMBitReader LLVMObject LLVMDemangle LLVMTargetParser LLVMSupport)
oclgen_group_by_folder(oclgen-generator compare/audit/BitcodeReader.cpp
  emit/suites/Execution.cpp emit/suites/Lowerings.cpp)
oclgen_precompile(oclgen-generator llvm/Support/SourceMgr.h llvm/TableGen/Record.h)

# Generated tables carry their declarations with them. An emitter gets the text
# of abi/NAME.h as a string literal by including "embedded/NAME.h.inc".
file(GLOB shared CONFIGURE_DEPENDS abi/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shared})
foreach(header IN LISTS shared)
  file(READ ${header} text)
  string(REGEX REPLACE "^// SPDX[^\n]*\n" "" text "${text}")
  get_filename_component(name ${header} NAME)
  file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "R\"abi(@text@)abi\"\n" @ONLY)
endforeach()
# The site's fixed files, as rows of a name and a text.
file(GLOB assets CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/web/theme.css" "${PROJECT_SOURCE_DIR}/web/reference/*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})
set(rows "")
foreach(asset IN LISTS assets)
  file(READ ${asset} text)
  get_filename_component(name ${asset} NAME)
  string(APPEND rows "{\"${name}\", R\"site(${text})site\"},\n")
endforeach()
file(CONFIGURE OUTPUT embedded/Site.inc CONTENT "@rows@" @ONLY)
target_include_directories(oclgen-generator PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(oclgen ${commands})
target_link_libraries(oclgen PRIVATE oclgen-generator)
# What is linked and not used would still be loaded and relocated at each start.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(oclgen PRIVATE LINKER:--as-needed LINKER:--gc-sections)
endif()
target_precompile_headers(oclgen REUSE_FROM oclgen-generator)
oclgen_group_by_folder(oclgen)
set_source_files_properties(cli/Main.cpp PROPERTIES
  COMPILE_DEFINITIONS OCLGEN_VERSION="${PROJECT_VERSION}")
