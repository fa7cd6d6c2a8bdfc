// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Supported Data Types", "Address Space Qualifiers" and "Access
// Qualifiers". Each scalar of a fixed size has its vectors.

def DataTypes : Section<"Supported Data Types">;

def Void : VoidType<"void">;
def Bool : BoolType<"bool">;

def Char : IntType<"char", 8, true, "c", "Char">;
def UChar : IntType<"uchar", 8, false, "h", "UnsignedChar", "unsigned char">;
def Short : IntType<"short", 16, true, "s", "Short">;
def UShort : IntType<"ushort", 16, false, "t", "UnsignedShort", "unsigned short">;
def Int : IntType<"int", 32, true, "i", "Int">;
def UInt : IntType<"uint", 32, false, "j", "UnsignedInt", "unsigned int">;
let Requires = [HasInt64] in {
  def Long : IntType<"long", 64, true, "l", "Long">;
  def ULong : IntType<"ulong", 64, false, "m", "UnsignedLong", "unsigned long">;
}

def Float : FloatType<"float", 32, "f", "Float">;
let Requires = [Has<"cl_khr_fp64">] in
def Double : FloatType<"double", 64, "d", "Double">;
let Requires = [Has<"cl_khr_fp16">] in
def Half : FloatType<"half", 16, "Dh", "Half">;

// A pointer to half needs no extension. Prototypes spell its pointee
// "storage_half"; the outputs say "half".
def StorageHalf : FloatType<"storage_half", 16, "Dh", "Half"> {
  let Definition = "half";
}

def SizeT : IntType<"size_t", 0, false, "", "", "__SIZE_TYPE__">;
def PtrdiffT : IntType<"ptrdiff_t", 0, true, "", "", "__PTRDIFF_TYPE__">;
def IntptrT : IntType<"intptr_t", 0, true, "", "", "__INTPTR_TYPE__">;
def UIntptrT : IntType<"uintptr_t", 0, false, "", "", "__UINTPTR_TYPE__">;

def Event : OpaqueType<"event_t", "ocl_event", "OCLEvent">;

let Requires = [HasImages] in {
  def Sampler : OpaqueType<"sampler_t", "ocl_sampler", "OCLSampler">;
  def Image2d : ImageType<"image2d", "OCLImage2d", "2D">;
  def Image3d : ImageType<"image3d", "OCLImage3d", "3D">;
}
let Requires = [HasImages, OrClang<Since<120>>] in {
  def Image1d : ImageType<"image1d", "OCLImage1d", "1D">;
  def Image1dBuffer : ImageType<"image1d_buffer", "OCLImage1dBuffer", "Buffer">;
  def Image1dArray : ImageType<"image1d_array", "OCLImage1dArray", "1D", arrayed = true>;
  def Image2dArray : ImageType<"image2d_array", "OCLImage2dArray", "2D", arrayed = true>;
}
let Requires = [HasImages, Has<"cl_khr_depth_images">] in {
  def Image2dDepth : ImageType<"image2d_depth", "OCLImage2dDepth", "2D", depth = true>;
  def Image2dArrayDepth : ImageType<"image2d_array_depth", "OCLImage2dArrayDepth", "2D",
                                    arrayed = true, depth = true>;
}

let Requires = [Since<200>] in {
  def AtomicInt : AtomicType<"atomic_int", Int>;
  def AtomicUInt : AtomicType<"atomic_uint", UInt>;
  def AtomicFloat : AtomicType<"atomic_float", Float>;
  def AtomicFlag : AtomicType<"atomic_flag", Int>;
}
def HasInt64Atomics : AllOf<[Has<"cl_khr_int64_base_atomics">,
                             Has<"cl_khr_int64_extended_atomics">]>;
let Requires = [Since<200>, HasInt64Atomics] in {
  def AtomicLong : AtomicType<"atomic_long", Long>;
  def AtomicULong : AtomicType<"atomic_ulong", ULong>;
  def AtomicDouble : AtomicType<"atomic_double", Double>;
  // A 32-bit device has these without the extensions, as other names for
  // atomic_int and atomic_uint.
  def AtomicIntptrT : AtomicType<"atomic_intptr_t", IntptrT>;
  def AtomicUIntptrT : AtomicType<"atomic_uintptr_t", UIntptrT>;
  def AtomicSizeT : AtomicType<"atomic_size_t", SizeT>;
  def AtomicPtrdiffT : AtomicType<"atomic_ptrdiff_t", PtrdiffT>;
}

def Private : AddressSpace<"private", 0, "Function">;
def Global : AddressSpace<"global", 1, "CrossWorkgroup">;
def Constant : AddressSpace<"constant", 2, "UniformConstant">;
def Local : AddressSpace<"local", 3, "Workgroup">;
let Requires = [__opencl_c_generic_address_space] in
def Generic : AddressSpace<"generic", 4, "Generic">;

def ReadOnly : Access<"read_only", "ro">;
def WriteOnly : Access<"write_only", "wo">;
let Requires = [__opencl_c_read_write_images] in
def ReadWrite : Access<"read_write", "rw">;

//===-- Common sets -------------------------------------------------------===//

defvar SignedInts = [Char, Short, Int, Long];
defvar UnsignedInts = [UChar, UShort, UInt, ULong];
defvar Ints = [Char, UChar, Short, UShort, Int, UInt, Long, ULong];
defvar Floats = [Float, Double, Half];
defvar Numbers = !listconcat(Ints, Floats);
defvar AtomicInts = [Int, UInt, Long, ULong];

// Where the generic address space exists, it replaces the ones it contains.
defvar WriteSpaces = (oneof Generic, (each Spaces<[Global, Local, Private]>, NoGenericSpace));
defvar ReadSpaces = (oneof WriteSpaces, Constant);
// What a pointer with no address space points to.
defvar DefaultSpace = (oneof Generic, (each Private, NoGenericSpace));
// OpenCL C 3.0 has the named forms of the atomics beside the generic one.
defvar AtomicSpaces = (oneof Generic, (each Spaces<[Global, Local]>, Since<300>));
