def cl_acme_twist : Extension;

#ifdef WITH_TWIST
include "operation.td"
def : Builtin<"uint acme_twist(uint a, uint b)", Operation, Description>;
#endif
