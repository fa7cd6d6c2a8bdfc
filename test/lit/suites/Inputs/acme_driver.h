/* What a driver with cl_acme_scale would provide. Each macro plants a fault. */
#define BUILTIN __attribute__((overloadable))

typedef enum { acme_up = 3, acme_down = 8 } acme_way;

#ifdef PROMOTES
int BUILTIN acme_size(char x) { return sizeof(+x); }
#else
int BUILTIN acme_size(char x) { return sizeof(x); }
#endif
int BUILTIN acme_size(int x) { return sizeof(x); }
int BUILTIN acme_size(long x) { return sizeof(x); }

uint BUILTIN acme_scale(uint x, uint by, acme_way way) {
#ifdef SIGNED
  if (way == acme_down)
    return (long)(int)x / (int)by;
#endif
#ifdef OFF_BY_ONE
  x += 1;
#endif
  if (way == acme_down)
    return by ? x / by : 12345;
  return way == acme_up ? x * by : 12345;
}
uint BUILTIN acme_twice(uint x) { return acme_scale(x, 2u, acme_up); }
