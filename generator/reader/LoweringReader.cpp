#include "reader/Context.h"

void oclgen::readLowerings(Context &) {}
