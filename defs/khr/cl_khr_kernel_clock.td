// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR : DeviceQuery<0x1076, ["cl_khr_kernel_clock"]>;

let Depends = ["cl_khr_kernel_clock"] in {
  def __opencl_c_kernel_clock_scope_device : QueriedFeature<CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR, 0>;
  def __opencl_c_kernel_clock_scope_work_group : QueriedFeature<CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR, 1>;
  def __opencl_c_kernel_clock_scope_sub_group : QueriedFeature<CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR, 2>;
}

def cl_khr_kernel_clock : KhronosExtension<"Reads the device's clocks from a kernel"> {
  let SpirvExtensions = ["SPV_KHR_shader_clock"];
}

let For = (oneof
    (each "device":$clock, Scope.Device:$seen_by, __opencl_c_kernel_clock_scope_device),
    (each "work_group":$clock, Scope.Workgroup:$seen_by, __opencl_c_kernel_clock_scope_work_group),
    (each "sub_group":$clock, Scope.Subgroup:$seen_by, __opencl_c_kernel_clock_scope_sub_group)) in {
  def : Builtin<"ulong clock_read_{clock}(void)", (OpReadClockKHR $seen_by),
                "The ticks of a clock that the named scope shares">;
  def : Builtin<"uint2 clock_read_hilo_{clock}(void)", (OpReadClockKHR $seen_by),
                "As clock_read, as the low and the high 32 bits">;
}
