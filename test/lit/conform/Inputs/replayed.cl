// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Names the builtins of replay.test.
atomic_add clz frexp popcount read_imageui
