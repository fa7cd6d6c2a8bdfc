# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: check_dump.py WHOLE.json MINIMAL.json MANUAL.md"""

import json
import re
import sys
from pathlib import Path

whole, minimal = (json.loads(Path(path).read_text()) for path in sys.argv[1:3])


def overloads(dump):
    return {o["signature"]: o for family in dump["builtins"] for o in family["overloads"]}


def named(table, name):
    (record,) = [record for record in table if record["name"] == name]
    return record


def expect(record, **members):
    actual = {key: record.get(key) for key in members}
    assert actual == members, actual


def keys(value):
    if isinstance(value, dict):
        return set(value) | keys(list(value.values()))
    return set().union(*map(keys, value)) if isinstance(value, list) else set()


everything = overloads(whole)
assert whole["format"] == 1

mix = everything["acme_mix(uint, uint)"]
expect(mix, result="uint", parameters=[["uint", "a"], ["uint", "b"]], symbol64="_Z8acme_mixjj",
       unit="cl_acme_mix", guard=["defined", "cl_acme_mix"],
       examples=[{"arguments": ["5", "3"], "result": "6"}])
assert mix["fallback"]["body"].strip() == "return a ^ b;"
expect(mix["lowering"], kind="steps", result=["step", 0], steps=[{
    "kind": "instruction", "name": "OpBitwiseXor", "opcode": 198, "type": "uint",
    "operands": [["parameter", 0], ["parameter", 1]]}])
expect(named(whole["units"], "cl_acme_mix"), kind="opencl-c",
       summary='Mixing "bits" für </everyone>')
expect(named(whole["macros"], "ACME_ROUNDS"), body="4")
expect(named(whole["types"], "acme_mode")["enumerators"][0], name="acme_fast", value=1)

expect(everything["vload4(size_t, const constant float *)"], attributes=["pure"],
       symbol32="_Z6vload4jPU3AS2Kf", symbol64="_Z6vload4mPU3AS2Kf")
expect(everything["fmax(half, half)"], guard=["defined", "cl_khr_fp16"])
expect(named(whole["spirv"]["scopes"], "Workgroup"), value=2,
       opencl=[["memory_scope_work_group", 1]])
shuffle = everything["intel_sub_group_shuffle(int, uint)"]["lowering"]
assert shuffle["needs"] == [["SubgroupShuffleINTEL", "SPV_INTEL_subgroups", 0, False]], shuffle

on_device = overloads(minimal)
assert on_device["clamp(int, int, int)"]["guard"] is True
assert "fmax(half, half)" not in on_device

documented = set(re.findall(r"`(\w+)`", Path(sys.argv[3]).read_text()))
assert not keys([whole, minimal]) - documented, keys([whole, minimal]) - documented
