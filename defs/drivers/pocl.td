// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def PoCLDriver : Driver<"POCL", Defined<"POCL_DEVICE_ADDRESS_BITS">> {
  let Summary = "PoCL renames its builtins with macros";
  let RenamePrefix = "_cl_";
  let QuotesNoLines = true;
}

def PoCL20 : Driver<"POCL_20", AllOf<[Defined<"POCL_DEVICE_ADDRESS_BITS">, OpenCL20]>> {
  let Summary = "PoCL 3.1 takes -cl-std=CL2.0, but has neither its atomics nor its collectives";
}

def PoCLBallot : Driver<"POCL_BALLOT", AllOf<[Defined<"POCL_DEVICE_ADDRESS_BITS">,
                                              Defined<"cl_khr_subgroup_ballot">]>> {
  let Summary = "Of cl_khr_subgroup_ballot, PoCL 7.1 has sub_group_ballot alone";
  let Lacks = ["cl_khr_subgroup_ballot"];
}
