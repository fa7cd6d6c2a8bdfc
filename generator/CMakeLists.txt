# An object library, because nothing refers to an emitter by name: each adds
# itself to the registry.
file(GLOB_RECURSE library CONFIGURE_DEPENDS *.cpp)
list(FILTER library EXCLUDE REGEX "/generator/cli/[^/]*$")
add_library(oclgen-generator OBJECT ${library})
target_include_directories(oclgen-generator PUBLIC .)
target_link_libraries(oclgen-generator PUBLIC oclgen-llvm-headers LLVMTableGen LLVMSupport)
oclgen_precompile(oclgen-generator llvm/Support/SourceMgr.h llvm/TableGen/Record.h)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(oclgen ${commands})
target_link_libraries(oclgen PRIVATE oclgen-generator)
target_precompile_headers(oclgen REUSE_FROM oclgen-generator)
set_source_files_properties(cli/Main.cpp PROPERTIES
  COMPILE_DEFINITIONS OCLGEN_VERSION="${PROJECT_VERSION}")
