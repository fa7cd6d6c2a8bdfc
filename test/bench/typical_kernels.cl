// Kernels of the usual kinds, for timing. Each runs as 4,096 work-items in groups of 64. It makes
// its own input, keeps to its own part of a 4 MB buffer, and leaves an exact result in o[id].

#define ITEMS 4096
#define ID ((uint)get_global_id(0))

static uint next(uint *state) { return *state = *state * 1664525u + 1013904223u; }
static global uint *own(global uint *o) { return o + ITEMS + 128 * ID; }

kernel void hash(global uint *o) {
  uint w[16], a = ID, b = 1, c = 2, d = 3, state = ID;
  for (int i = 0; i < 16; i++)
    w[i] = next(&state);
  for (int i = 0; i < 1024; i++) {
    uint f = w[i & 15] = rotate(w[(i + 13) & 15] ^ w[(i + 8) & 15] ^ w[i & 15], 1u);
    f += (a << 5 | a >> 27) + bitselect(d, c, b) + 0x5a827999;
    d = c, c = rotate(b, 30u), b = a, a = f;
  }
  o[ID] = a ^ b ^ c ^ d;
}

kernel void matrix_product(global uint *o) {
  local int a[64][64], b[64][64];
  uint row = get_local_id(0), state = ID;
  for (int i = 0; i < 64; i++)
    a[row][i] = next(&state) >> 28, b[row][i] = next(&state) >> 28;
  barrier(CLK_LOCAL_MEM_FENCE);
  uint total = 0;
  for (int column = 0; column < 64; column++) {
    float sum = 0;
    for (int i = 0; i < 64; i++)
      sum += (float)a[row][i] * b[i][column];
    total = total * 3 + (uint)sum;
  }
  o[ID] = total;
}

kernel void stencil(global uint *o) {
  global uint *line = own(o);
  for (int i = 0; i < 64; i++)
    line[i] = (ID + i) * i;
  for (int step = 0; step < 32; step++) {
    global uint *from = line + 64 * (step & 1), *to = line + 64 * (~step & 1);
    for (int i = 0; i < 64; i++)
      to[i] = (from[max(i - 1, 0)] + 2 * from[i] + from[min(i + 1, 63)]) >> 2;
  }
  o[ID] = line[ID & 63];
}

kernel void reduction(global uint *o) {
  local uint sums[64];
  uint at = get_local_id(0), state = ID, total = 0;
  for (int round = 0; round < 64; round++) {
    sums[at] = next(&state);
    for (uint n = 32; n; n >>= 1) {
      barrier(CLK_LOCAL_MEM_FENCE);
      if (at < n)
        sums[at] += sums[at + n];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    total ^= sums[0];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  o[ID] = total;
}

kernel void histogram(global uint *o) {
  local uint bins[64];
  uint state = ID;
  bins[get_local_id(0)] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = 0; i < 256; i++)
    atomic_add(bins + (next(&state) >> 26), 1);
  barrier(CLK_LOCAL_MEM_FENCE);
  o[ID] = bins[get_local_id(0)];
}

kernel void escape_time(global uint *o) {
  long cx = ((long)(ID & 63) - 48) << 19, cy = ((long)(ID >> 6) - 32) << 19, x = 0, y = 0;
  uint steps = 0;
  for (; steps < 2000 && x * x + y * y < 4l << 48; steps++) {
    long real = ((x * x - y * y) >> 24) + cx;
    y = (x * y >> 23) + cy;
    x = real;
  }
  o[ID] = steps;
}

kernel void sort(global uint *o) {
  uint items[48], state = ID;
  for (int i = 0; i < 48; i++) {
    uint key = next(&state);
    int j = i;
    for (; j > 0 && items[j - 1] > key; j--)
      items[j] = items[j - 1];
    items[j] = key;
  }
  o[ID] = items[ID % 48];
}

kernel void pixels(global uint *o) {
  global uchar4 *row = (global uchar4 *)own(o);
  uint state = ID;
  for (int i = 0; i < 128; i++)
    row[i] = as_uchar4(next(&state));
  for (int pass = 0; pass < 8; pass++)
    for (int i = 1; i < 128; i++) {
      float4 blend = convert_float4(row[i]) * 0.75f + convert_float4(row[i - 1]).yzwx * 0.5f;
      row[i] = convert_uchar4_sat(fabs(blend - 40.0f));
    }
  o[ID] = as_uint(row[127]);
}

typedef struct { int3 place, speed; } body;

kernel void particles(global uint *o) {
  body bodies[8];
  uint state = ID;
  for (int i = 0; i < 8; i++) {
    int start = next(&state) >> 24;
    bodies[i] = (body){(int3)(start, start * i & 255, i), (int3)0};
  }
  for (int step = 0; step < 16; step++)
    for (int i = 0; i < 8; i++) {
      body moved = bodies[i];
      for (int j = 0; j < 8; j++)
        moved.speed += clamp(bodies[j].place - moved.place, -1, 1);
      moved.place += moved.speed;
      bodies[i] = moved;
    }
  o[ID] = bodies[ID & 7].place.x + bodies[3].speed.z;
}

constant uint remainders[16] = {
    0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac, 0x76dc4190, 0x6b6b51f4, 0x4db26158, 0x5005713c,
    0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c, 0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c};

kernel void checksum(global uint *o) {
  uint state = ID, sum = ~0u;
  for (int i = 0; i < 128; i++)
    own(o)[i] = next(&state);
  for (global uchar *p = (global uchar *)own(o), *end = p + 512; p != end; p++) {
    sum = sum >> 4 ^ remainders[(sum ^ *p) & 15];
    sum = sum >> 4 ^ remainders[(sum ^ *p >> 4) & 15];
  }
  o[ID] = sum;
}
