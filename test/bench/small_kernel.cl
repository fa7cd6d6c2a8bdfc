kernel void shade(global float4 *out, global const uchar4 *in, float gain) {
  size_t i = get_global_id(0);
  float4 colour = convert_float4(in[i]) * gain;
  out[i] = clamp(sqrt(fmax(colour, 0.0f)), 0.0f, dot(colour, colour));
}
