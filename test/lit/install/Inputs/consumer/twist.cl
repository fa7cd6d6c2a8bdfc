kernel void k(global uint *p) { p[0] = acme_twist(p[1], p[2]); }
