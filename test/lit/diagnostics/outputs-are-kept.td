// A bad spec changes no output and leaves no new file.
// RUN: rm -rf %t && mkdir -p %t/out/compiler && echo old > %t/out/compiler/opencl-c.h
// RUN: cp -r %t/out %t/before
// RUN: %{exits} 1 oclgen generate %s -o %t/out
// RUN: %{exits} 1 oclgen emit header %s -o %t/out/compiler/opencl-c.h -d %t/out/header.d
// RUN: diff -r %t/before %t/out

def : Builtin<"void a(unknown x)", (nothing)>;
