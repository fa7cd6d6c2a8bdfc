// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def VectorDataFunctions : CoreSection<"Vector Data Load and Store Functions",
                                      "vector-data-load-and-store-functions">;

let Attrs = [Pure] in {
  let For = (each Numbers:$T, VectorWidths:$n, ReadSpaces:$AS) in
  def : Builtin<"T{n} vload{n}(size_t offset, const AS T *p)",
                (CL.vloadn $offset, $p, (literal $n)), "Reads n elements at p + offset * n">;

  let For = (each ReadSpaces:$AS) in
  def : Builtin<"float vload_half(size_t offset, const AS storage_half *p)",
                (CL.vload_half $offset, $p), "Reads the half at p + offset as a float">;

  let For = (each VectorWidths:$n, ReadSpaces:$AS) in {
    def : Builtin<"float{n} vload_half{n}(size_t offset, const AS storage_half *p)",
                  (CL.vload_halfn $offset, $p, (literal $n)),
                  "Reads n halves at p + offset * n as floats">;
    def : Builtin<"float{n} vloada_half{n}(size_t offset, const AS storage_half *p)",
                  (CL.vloada_halfn $offset, $p, (literal $n)),
                  "As vload_half, from aligned vectors: three halves take the room of four">;
  }
}

let For = (each Numbers:$T, VectorWidths:$n, WriteSpaces:$AS) in
def : Builtin<"void vstore{n}(T{n} data, size_t offset, AS T *p)", (CL.vstoren $data, $offset, $p),
              "Writes n elements at p + offset * n">;

defvar HalfStores = (each Types<[Float, Double]>:$T, WriteSpaces:$AS);

let Summary = "Rounds to half and writes it at p + offset" in {
  let For = HalfStores in
  def : Builtin<"void vstore_half(T data, size_t offset, AS storage_half *p)",
                (CL.vstore_half $data, $offset, $p)>;
  let For = (each RoundingModes, HalfStores) in
  def : Builtin<"void vstore_half{mode}(T data, size_t offset, AS storage_half *p)",
                (CL.vstore_half_r $data, $offset, $p, $rounding)>;
}

let Summary = "Rounds to n halves and writes them at p + offset * n" in {
  let For = (each VectorWidths:$n, HalfStores) in
  def : Builtin<"void vstore_half{n}(T{n} data, size_t offset, AS storage_half *p)",
                (CL.vstore_halfn $data, $offset, $p)>;
  let For = (each VectorWidths:$n, RoundingModes, HalfStores) in
  def : Builtin<"void vstore_half{n}{mode}(T{n} data, size_t offset, AS storage_half *p)",
                (CL.vstore_halfn_r $data, $offset, $p, $rounding)>;
}

let Summary = "As vstore_half, to aligned vectors: three halves take the room of four" in {
  let For = (each VectorWidths:$n, HalfStores) in
  def : Builtin<"void vstorea_half{n}(T{n} data, size_t offset, AS storage_half *p)",
                (CL.vstorea_halfn $data, $offset, $p)>;
  let For = (each VectorWidths:$n, RoundingModes, HalfStores) in
  def : Builtin<"void vstorea_half{n}{mode}(T{n} data, size_t offset, AS storage_half *p)",
                (CL.vstorea_halfn_r $data, $offset, $p, $rounding)>;
}
