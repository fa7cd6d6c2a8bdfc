// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// With these, the core of OpenCLBuiltins.td works without the base header, as
// clang's own table does.

// clang's table has these two, and whoever leaves out its header defines them.
def : TableMacro<"__opencl_c_named_address_space_builtins", NoGenericSpace>;
def : TableMacro<"__opencl_subgroup_builtins", HasSubgroups>;

// These conditions hold when nothing is said, so each borrows a macro that clang
// always defines: an octal format of <inttypes.h>, which OpenCL C lacks.
def : TableMacro<"__UINT_FAST8_FMTo__", ClangOnly, predefined = true>;
def : TableMacro<"__UINT_FAST16_FMTo__", HasImages, predefined = true>;
def : TableMacro<"__UINT_FAST64_FMTo__", HasInt64, predefined = true>;
