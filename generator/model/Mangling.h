// The symbols that clang gives builtins on SPIR and SPIR-V targets.

#ifndef OCLGEN_MODEL_MANGLING_H
#define OCLGEN_MODEL_MANGLING_H

#include <string>

namespace oclgen {

struct Overload;
struct Type;

/// Looks through aliases, and takes size_t and its kin as fixed-size integers.
bool isSameType(const Type &One, const Type &Other, unsigned AddressBits);

std::string mangle(const Overload &O, unsigned AddressBits);

} // namespace oclgen

#endif
