# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
cmake_minimum_required(VERSION 3.20)
project(portable-kernels CXX)

find_package(OpenCL REQUIRED)
add_executable(portable-kernels main.cpp)
target_compile_features(portable-kernels PRIVATE cxx_std_17)
# A driver may need a newer C++ library than the system's.
target_link_options(portable-kernels PRIVATE -static-libstdc++)
target_link_libraries(portable-kernels PRIVATE OpenCL::OpenCL)
