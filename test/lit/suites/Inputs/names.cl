kernel void names(global int *i, global float *f, global long *l) {
  *i = abs(*i);
  *f = convert_float_rtp(*i);
  *l = convert_long(*i);
}
