kernel void k(global uint *o) { o[get_global_id(0)] = BASE + get_local_id(0); }
