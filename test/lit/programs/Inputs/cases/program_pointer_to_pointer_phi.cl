// flags: -cl-std=CL3.0
// At -O2 one load reads from either table, through a phi whose type nothing else has.
// right: 61 63 65 64
constant char *constant first_names[3] = {"a", "b", "e"};
constant struct { constant char *text; uint weight; } second_names[2] = {{"c", 1}, {"d", 2}};

kernel void k(global uint *o) {
  uint i = get_local_id(0);
  for (constant char *p = i & 1 ? second_names[i > 1 && !o[i]].text : first_names[i % 3]; *p; p++)
    o[i] += *p;
}
