// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Scopes, orders and kinds of memory, named as SPIR-V names them, with each
// frontend's spelling. OpenCL C's numbers come from its own enums and macros.

class MemoryScope<Enumerant scope, list<string> llvm, list<string> opencl, string hip,
                  string clang, string sycl> {
  Enumerant Value = scope;
  // The name of the syncscope, then its aliases.
  list<string> Llvm = llvm;
  list<string> OpenCL = !foreach(name, opencl, "memory_scope_" # name);
  string Hip = hip;
  string Clang = "__MEMORY_SCOPE_" # clang;
  string Sycl = sycl;
  // As a builtin's default, it is Otherwise on a 3.0 device without Feature.
  string Feature = "";
  Enumerant Otherwise = ?;
}

def : MemoryScope<Scope.Invocation, ["singlethread"], ["work_item"], "singlethread", "SINGLE", "work_item">;
def : MemoryScope<Scope.Subgroup, ["subgroup"], ["sub_group"], "wavefront", "WVFRNT", "sub_group">;
def : MemoryScope<Scope.Workgroup, ["workgroup"], ["work_group"], "workgroup", "WRKGRP", "work_group">;
let Feature = "__opencl_c_atomic_scope_device", Otherwise = Scope.Workgroup in
def : MemoryScope<Scope.Device, ["device"], ["device"], "agent", "DEVICE", "device">;
def : MemoryScope<Scope.CrossDevice, ["", "all_svm_devices"], ["all_svm_devices", "all_devices"],
                  "system", "SYSTEM", "system">;

class MemoryOrder<Enumerant semantics, string opencl, string llvm> {
  Enumerant Value = semantics;
  string OpenCL = "memory_order_" # opencl;
  string Llvm = llvm;
  // Where a barrier or fence has this order by itself. The OpenCL 1.2
  // environment takes only one, and a 3.0 device without Feature gets Otherwise.
  Enumerant Before20 = MemorySemantics.SequentiallyConsistent;
  string Feature = "";
  Enumerant Otherwise = semantics;
}

def : MemoryOrder<MemorySemantics.Relaxed, "relaxed", "monotonic">;
def : MemoryOrder<MemorySemantics.Acquire, "acquire", "acquire">;
def : MemoryOrder<MemorySemantics.Release, "release", "release">;
def : MemoryOrder<MemorySemantics.AcquireRelease, "acq_rel", "acq_rel">;
let Feature = "__opencl_c_atomic_order_seq_cst", Otherwise = MemorySemantics.AcquireRelease in
def : MemoryOrder<MemorySemantics.SequentiallyConsistent, "seq_cst", "seq_cst">;

// "spaces" are the address spaces whose pointers may reach that memory.
class MemoryFence<Enumerant semantics, string macro, list<AddressSpace> spaces> {
  Enumerant Value = semantics;
  string OpenCL = macro;
  list<AddressSpace> Spaces = spaces;
}

def : MemoryFence<MemorySemantics.WorkgroupMemory, "CLK_LOCAL_MEM_FENCE", [Local, Generic]>;
def : MemoryFence<MemorySemantics.CrossWorkgroupMemory, "CLK_GLOBAL_MEM_FENCE", [Global, Generic]>;
def : MemoryFence<MemorySemantics.ImageMemory, "CLK_IMAGE_MEM_FENCE", []>;

// What OpSource records for a module from each frontend. Nothing depends on it.
class Frontend<string name, Enumerant language> {
  string Name = name;
  Enumerant Value = language;
}

def : Frontend<"OpenCL C", SourceLanguage.OpenCL_C>;
def : Frontend<"C++ for OpenCL", SourceLanguage.CPP_for_OpenCL>;
def : Frontend<"SYCL", SourceLanguage.SYCL>;
// The grammar has no number for HIP.
def : Frontend<"HIP", SourceLanguage.Unknown>;
