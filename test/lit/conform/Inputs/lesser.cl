// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Names the builtins that meet a lesser device's limits.
async_work_group_strided_copy atomic_add convert_float distance get_local_id
fdim fma ldexp mad read_imagef read_imageui vload16 vstore16 write_imagef
