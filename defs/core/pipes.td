// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def PipeFunctions : CoreSection<"Pipe Functions", "pipe-functions">;

let Requires = [__opencl_c_pipes] in {
  def ReserveId : OpaqueType<"reserve_id_t", "ocl_reserveid", "OCLReserveID">;

  def : Builtin<"bool is_valid_reserve_id(reserve_id_t reserve_id)",
                (OpIsValidReserveId $reserve_id), "Whether a reservation succeeded">;

  let Summary = "Takes a packet from a pipe; returns 0 on success" in {
    def : CompilerBuiltin<"int read_pipe(read_only pipe gentype p, gentype *ptr)", [{
      kernel void k(read_only pipe int p, global int *out) { out[0] = read_pipe(p, out + 1); }
    }]>;
    def : CompilerBuiltin<"int read_pipe(read_only pipe gentype p, reserve_id_t reserve_id, "
                          "uint index, gentype *ptr)", [{
      kernel void k(read_only pipe int p, global int *out) {
        out[0] = read_pipe(p, reserve_read_pipe(p, 1), 0, out + 1);
      }
    }]>;
  }

  let Summary = "Puts a packet in a pipe; returns 0 on success" in {
    def : CompilerBuiltin<"int write_pipe(write_only pipe gentype p, const gentype *ptr)", [{
      kernel void k(write_only pipe int p, global int *out) { out[0] = write_pipe(p, out + 1); }
    }]>;
    def : CompilerBuiltin<"int write_pipe(write_only pipe gentype p, reserve_id_t reserve_id, "
                          "uint index, const gentype *ptr)", [{
      kernel void k(write_only pipe int p, global int *out) {
        out[0] = write_pipe(p, reserve_write_pipe(p, 1), 0, out + 1);
      }
    }]>;
  }

  // reserve_read_pipe, work_group_commit_write_pipe and their kin.
  let For = (each Words<["", "work_group_"]>:$group, ["read", "write"]:$way) in {
    let Summary = "Sets packets aside, for one work-item or for the work-group" in
    def : CompilerBuiltin<"reserve_id_t {group}reserve_{way}_pipe({way}_only pipe gentype p, "
                          "uint num_packets)", [{
      kernel void k({way}_only pipe int p, global int *out) {
        out[0] = is_valid_reserve_id({group}reserve_{way}_pipe(p, 1));
      }
    }]>;
    let Summary = "Ends a reservation" in
    def : CompilerBuiltin<"void {group}commit_{way}_pipe({way}_only pipe gentype p, "
                          "reserve_id_t reserve_id)", [{
      kernel void k({way}_only pipe int p) {
        {group}commit_{way}_pipe(p, {group}reserve_{way}_pipe(p, 1));
      }
    }]>;
  }

  let Summary = "How many packets a pipe holds now" in
  def : CompilerBuiltin<"uint get_pipe_num_packets(aQual pipe gentype p)", [{
    kernel void k(read_only pipe int p, global int *out) { out[0] = get_pipe_num_packets(p); }
  }]>;
  let Summary = "How many packets a pipe can hold" in
  def : CompilerBuiltin<"uint get_pipe_max_packets(aQual pipe gentype p)", [{
    kernel void k(read_only pipe int p, global int *out) { out[0] = get_pipe_max_packets(p); }
  }]>;
}

let Requires = [Since<200>, OrClang<__opencl_c_pipes>] in
def : Macro<"CLK_NULL_RESERVE_ID", "(__builtin_astype(((void *)(__SIZE_MAX__)), reserve_id_t))">;
