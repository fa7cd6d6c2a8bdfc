// cl_khr_subgroup_rotate as a library defines it, in two parts.
#define DEFINE(T) __attribute__((overloadable)) T NAME(T x, int by MORE) { return x; }
#ifdef CLUSTERED
#define MORE , uint size
#define NAME sub_group_clustered_rotate
#else
#define MORE
#define NAME sub_group_rotate
#endif

DEFINE(char)
DEFINE(uchar)
DEFINE(short)
DEFINE(ushort)
DEFINE(int)
DEFINE(uint)
DEFINE(long)
DEFINE(ulong)
DEFINE(float)
