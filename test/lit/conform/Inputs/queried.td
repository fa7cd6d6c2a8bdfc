// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_acme_gears : Extension;
def CL_DEVICE_GEARS_ACME : DeviceQuery<0x7001, ["cl_acme_gears"]>;
def __opencl_c_acme_low : QueriedFeature<CL_DEVICE_GEARS_ACME, 0>;
def __opencl_c_acme_high : QueriedFeature<CL_DEVICE_GEARS_ACME, 63>;
