# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# cmake --install and the Debian package. The folder names are fixed, because
# the programs and the configuration files find each other by relative paths.

install(DIRECTORY generated/include/ DESTINATION include)
install(DIRECTORY defs generated profiles DESTINATION share/oclgen)
install(DIRECTORY docs examples DESTINATION share/doc/oclgen)
install(FILES README.md CONTRIBUTING.md LICENSE DESTINATION share/doc/oclgen)

if(OCLGEN_BUILD_TOOLS)
  install(TARGETS oclgen oclcc RUNTIME DESTINATION bin)
  install(FILES "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cl_offline_compiler" DESTINATION bin)
  install(TARGETS oclgen-declare oclgen-lowering LIBRARY DESTINATION lib/oclgen)
  install(DIRECTORY "${OCLGEN_SHARE_DIR}" DESTINATION share
    REGEX "/share/oclgen/(defs|generated|profiles)$" EXCLUDE)

  # What oclgen_add_plugin() builds a user's tables with.
  install(TARGETS oclgen-declare-core oclgen-lowering-core ARCHIVE DESTINATION lib/oclgen)
  install(FILES "${OCLGEN_SPIRV_TOOLS}" DESTINATION lib/oclgen RENAME libSPIRV-Tools.a)
  install(DIRECTORY generator/abi DESTINATION share/oclgen/generator)
  foreach(tool clang-plugin lowering)
    install(DIRECTORY tools/${tool}/table DESTINATION share/oclgen/tools/${tool})
  endforeach()
endif()
if(TARGET llvm19)
  install(DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/llvm-19" DESTINATION lib/oclgen)
endif()
if(TARGET oclconform)
  install(TARGETS oclconform RUNTIME DESTINATION bin)
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(oclgenConfigVersion.cmake
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES
  cmake/oclgenConfig.cmake
  cmake/oclgenFunctions.cmake
  "${PROJECT_BINARY_DIR}/oclgenConfigVersion.cmake"
  DESTINATION lib/cmake/oclgen)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The oclgen project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "OpenCL C builtins, stated once")
string(CONCAT CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Generates headers, clang's tables, SPIR-V lowering tables and conformance\n"
  "tests from one set of specs, and has plugins that give them to clang 22.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS clang-22)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
