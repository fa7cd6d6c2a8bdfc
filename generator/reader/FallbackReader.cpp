#include "reader/Context.h"

void oclgen::readFallbacks(Context &) {}
