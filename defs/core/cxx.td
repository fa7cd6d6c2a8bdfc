// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def CxxForOpenCL : Section<"C++ for OpenCL"> {
  let Source = "C++ for OpenCL documentation, Address spaces";
}

let Requires = [CPlusPlus], Summary = "A type without its address space" in
def : Verbatim<[{
template <typename _Tp> struct __remove_address_space { using type = _Tp; };
template <typename _Tp> struct __remove_address_space<__private _Tp> { using type = _Tp; };
template <typename _Tp> struct __remove_address_space<__global _Tp> { using type = _Tp; };
template <typename _Tp> struct __remove_address_space<__constant _Tp> { using type = _Tp; };
template <typename _Tp> struct __remove_address_space<__local _Tp> { using type = _Tp; };
}]>;

let Requires = [CPlusPlus, __opencl_c_generic_address_space] in
def : Verbatim<[{
template <typename _Tp> struct __remove_address_space<__generic _Tp> { using type = _Tp; };
}]>;
