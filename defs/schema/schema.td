// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The vocabulary that every spec is written in. docs/spec-language.md is its
// manual. oclgen loads this file first; specs need not include it.

#ifndef OCLGEN_SCHEMA
#define OCLGEN_SCHEMA

include "schema/conditions.td"
include "schema/units.td"
include "schema/sets.td"
include "schema/declarations.td"
include "schema/features.td"
include "schema/types.td"
include "schema/lowering.td"
include "schema/fallbacks.td"
include "schema/tests.td"
include "schema/library.td"
include "schema/docs.td"
include "schema/clang.td"

#endif
