// The symbols that clang gives builtins on SPIR and SPIR-V targets.

#ifndef OCLGEN_MODEL_MANGLING_H
#define OCLGEN_MODEL_MANGLING_H

#include <string>

namespace oclgen {

struct Overload;

std::string mangle(const Overload &O, unsigned AddressBits);

} // namespace oclgen

#endif
