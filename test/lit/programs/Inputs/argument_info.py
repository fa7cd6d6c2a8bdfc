# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: argument_info.py SOURCE-OR-MODULE KERNEL

Prints what clGetKernelArgInfo says of each argument, on the first device. A module gets
no names, because PoCL does not ask its translator for them.
"""

import sys
from ctypes import CDLL, byref, c_char_p, c_size_t, c_uint64, c_void_p, create_string_buffer
from pathlib import Path

ADDRESS, ACCESS, TYPE, QUALIFIERS, NAME = range(0x1196, 0x119B)
WORDS = dict(enumerate("global local constant private".split(), 0x119B))
WORDS |= dict(enumerate(["read_only", "write_only", "read_write", ""], 0x11A0))
QUALIFIER_BITS = ["const", "restrict", "volatile", "pipe"]
ALL_DEVICES, NUM_ARGS = c_uint64(0xFFFFFFFF), 0x1191
opencl = CDLL("libOpenCL.so.1")


def call(name, *arguments):
    status = getattr(opencl, name)(*arguments)
    assert status == 0, f"{name} gives {status}"


def create(name, *arguments):
    function = getattr(opencl, name)
    function.restype = c_void_p
    handle = function(*arguments, None)
    assert handle, f"{name} fails"
    return c_void_p(handle)


def text(name, *arguments):
    answer = create_string_buffer(256)
    call(name, *arguments, c_size_t(len(answer)), answer, None)
    return answer


def number(name, *arguments):
    return int.from_bytes(text(name, *arguments).raw, sys.byteorder)


platform, device = c_void_p(), c_void_p()
call("clGetPlatformIDs", 1, byref(platform), None)
call("clGetDeviceIDs", platform, ALL_DEVICES, 1, byref(device), None)
context = create("clCreateContext", None, 1, byref(device), None, None)
data = Path(sys.argv[1]).read_bytes()
is_module = sys.argv[1].endswith(".spv")
if is_module:
    program = create("clCreateProgramWithIL", context, data, c_size_t(len(data)))
else:
    program = create("clCreateProgramWithSource", context, 1, byref(c_char_p(data)), None)
call("clBuildProgram", program, 0, None, b"-cl-kernel-arg-info", None, None)
kernel = create("clCreateKernel", program, sys.argv[2].encode())
for index in range(number("clGetKernelInfo", kernel, NUM_ARGS)):
    query = "clGetKernelArgInfo", kernel, index
    bits = number(*query, QUALIFIERS)
    words = [WORDS[number(*query, ADDRESS)], WORDS[number(*query, ACCESS)],
             *(word for bit, word in enumerate(QUALIFIER_BITS) if bits >> bit & 1),
             text(*query, TYPE).value.decode(),
             "" if is_module else text(*query, NAME).value.decode()]
    print(*filter(None, words))
