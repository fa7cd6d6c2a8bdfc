kernel void blend(global const acme_pixel *a, global const acme_pixel *b,
                  global acme_pixel *mean, global uint *distance) {
  size_t i = get_global_id(0);
  mean[i] = acme_blend(a[i], b[i], acme_round_up);
  distance[i] = acme_distance((int)a[i].x, (int)b[i].x);
}
