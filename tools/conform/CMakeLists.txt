find_package(OpenCL REQUIRED)

add_library(oclconform-device STATIC device/Device.cpp device/Selection.cpp)
target_include_directories(oclconform-device PUBLIC .)
target_link_libraries(oclconform-device
  PUBLIC oclgen-llvm-headers LLVMSupport
  PRIVATE OpenCL::OpenCL)
# A driver brings its own LLVM and may need a newer C++ library than the
# system's, so a program that loads one must have neither loaded already.
target_link_options(oclconform-device INTERFACE
  -static-libstdc++ LINKER:--as-needed LINKER:--gc-sections LINKER:--exclude-libs,ALL)

if(OCLGEN_BUILD_TESTS)
  add_executable(run-kernel "${PROJECT_SOURCE_DIR}/test/support/RunKernel.cpp")
  target_link_libraries(run-kernel PRIVATE oclconform-device)
endif()
