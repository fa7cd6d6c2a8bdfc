// RUN: %{exits} 1 oclgen check %s 2>&1 | FileCheck %s

// CHECK-DAG: [[@LINE+1]]:{{.*}} error: unknown extension or feature 'cl_khr_subgroup_rotat'; did you mean
def Odd : Driver<"ODD", Defined<"__ODD__">> { let Lacks = ["cl_khr_subgroup_rotat"]; }

def cl_acme_first : Extension;
// CHECK-DAG: [[@LINE+1]]:{{.*}} error: the fallbacks of 'cl_acme_first' and of 'cl_acme_second' call each other
def : Builtin<"int acme_first(int x)"> { let Fallback = "return acme_second(x);"; }
// CHECK-DAG: [[@LINE+1]]:{{.*}} error: a variadic builtin can have no Fallback
def : Builtin<"int acme_many(int x, ...)"> { let Fallback = "return x;"; }
// CHECK-DAG: [[@LINE+1]]:{{.*}} error: malformed prototype
def : HeaderFunction<"int acme_nothing", "return 0;">;
// CHECK-DAG: [[@LINE+1]]:{{.*}} error: no builtin is 'acme_first(uint)'
def : HeaderFunction<"int ocl_first(int x)", "return x;"> { let Wraps = "acme_first(uint)"; }

def cl_acme_second : Extension;
def : Builtin<"int acme_second(int x)"> { let Fallback = "return acme_first(x);"; }

def cl_acme_third : Extension;
// CHECK-DAG: [[@LINE+1]]:{{.*}} error: OnRequest belongs in an extension that has a Fallback
def : OnRequest;

def cl_acme_fourth : Extension;
// CHECK-DAG: [[@LINE+1]]:{{.*}} error: no builtin, and no HeaderFunction above, is 'int acme_first(uint x)'
def : Implementation<"int acme_first(uint x)", "return x;">;
// CHECK-DAG: [[@LINE+1]]:{{.*}} warning: unknown type 'flaot'
def : HeaderFunction<"int ocl_typo(flaot x)", "return x;">;
// CHECK-DAG: [[@LINE+1]]:{{.*}} error: expected NAME or NAME(parameters)
def : HeaderMacro<"two words", "0">;
// CHECK-DAG: [[@LINE+1]]:{{.*}} error: a VendorVector has 32, 64 or 128 components
def : VendorVector<Float, 5>;
