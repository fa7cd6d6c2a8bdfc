// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Builtins that take a vector apart. Each body gives exactly the builtin's result.

//===-- Relational functions ----------------------------------------------===//

// A scalar is tested against zero, and a component by its top bit.
def : Derivation<["select"], [{ return as_{iV}(c) < (iV)0 ? b : a; }]>;

def : Derivation<["any"], [{
  int found = 0;
  for (int i = 0; i < width; ++i)
    found |= x[i] < 0;
  return found;
}]>;
def : Derivation<["all"], [{
  int found = 1;
  for (int i = 0; i < width; ++i)
    found &= x[i] < 0;
  return found;
}]>;

//===-- Shuffles ----------------------------------------------------------===//

def : Derivation<["shuffle"], [{
  T{n} result = 0;
  for (int i = 0; i < n; ++i)
    result[i] = x[mask[i] % m];
  return result;
}]>;
def : Derivation<["shuffle2"], [{
  T{n} result = 0;
  for (int i = 0; i < n; ++i)
    result[i] = mask[i] & m ? y[mask[i] % m] : x[mask[i] % m];
  return result;
}]>;

//===-- Loads and stores --------------------------------------------------===//

def : Derivation<["vload{2,3,4,8,16}"], [{
  V result = 0;
  for (int i = 0; i < width; ++i)
    result[i] = p[offset * width + i];
  return result;
}]>;
def : Derivation<["vstore{2,3,4,8,16}"], [{
  for (int i = 0; i < width; ++i)
    p[offset * width + i] = data[i];
}]>;

// The bodies below name the builtin that they call, and the distance between
// two vectors, with these words.
class HalfAccess<string callee, string stride, code body> {
  code Text = !subst("CALLEE", callee, !subst("STRIDE", stride, body));
}

foreach aligned = ["", "a"] in {
  defvar Stride = !if(!empty(aligned), "width", "room");
  def : Derivation<["vload" # aligned # "_half{2,3,4,8,16}"], HalfAccess<"vload_half", Stride, [{
    V result = 0;
    for (int i = 0; i < width; ++i)
      result[i] = CALLEE(offset * STRIDE + i, p);
    return result;
  }]>.Text, ["vload_half(size_t, const AS half *)"]>;

  foreach suffix = ["", "_rte", "_rtz", "_rtp", "_rtn"] in
  def : Derivation<["vstore" # aligned # "_half{2,3,4,8,16}" # suffix],
                   HalfAccess<"vstore_half" # suffix, Stride, [{
    for (int i = 0; i < width; ++i)
      CALLEE(data[i], offset * STRIDE + i, p);
  }]>.Text, ["vstore_half" # suffix # "(sV, size_t, AS half *)"]>;
}

// One half goes to or from any address space through a private one.
def : ScalarDerivation<["vload_half"], [{
  ushort value = ((const AS ushort *)p)[offset];
  return vload_half(0, (const private half *)&value);
}], ["vload_half(size_t, const private half *)"]>;

foreach suffix = ["", "_rte", "_rtz", "_rtp", "_rtn"] in
def : ScalarDerivation<["vstore_half" # suffix], HalfAccess<"vstore_half" # suffix, "", [{
  ushort value;
  CALLEE(data, 0, (private half *)&value);
  ((AS ushort *)p)[offset] = value;
}]>.Text, ["vstore_half" # suffix # "(T, size_t, private half *)"]>;

//===-- Async copies ------------------------------------------------------===//

def : Derivation<["async_work_group_copy"], [{
  return async_work_group_copy((To sV *)dst, (const From sV *)src, num_gentypes * room, event);
}], ["async_work_group_copy(To sV *, const From sV *, size_t, event_t)"]>;

// The stride is on the global side. The first copy makes the event.
def : Derivation<["async_work_group_strided_copy"], [{
  event = async_work_group_copy((To sV *)dst, (const From sV *)src, 0, event);
  for (size_t i = 0; i < num_gentypes; ++i)
    async_work_group_copy((To sV *)(dst + i), (const From sV *)(src + i * stride), room, event);
  return event;
}], ["async_work_group_copy(To sV *, const global sV *, size_t, event_t)"]>;
def : Derivation<["async_work_group_strided_copy"], [{
  event = async_work_group_copy((To sV *)dst, (const From sV *)src, 0, event);
  for (size_t i = 0; i < num_gentypes; ++i)
    async_work_group_copy((To sV *)(dst + i * stride), (const From sV *)(src + i), room, event);
  return event;
}], ["async_work_group_copy(global sV *, const From sV *, size_t, event_t)"]>;

def : Derivation<["prefetch"], [{ prefetch((const global sV *)p, num_gentypes * room); }],
                 ["prefetch(const global sV *, size_t)"]>;
