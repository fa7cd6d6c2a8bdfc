#include <cstdio>

#include "header.inc"

#if !__has_include("opencl_ext.h")
#error oclgen::headers gives no opencl_ext.h
#endif

int main() { return std::fputs(Header, stdout) < 0; }
