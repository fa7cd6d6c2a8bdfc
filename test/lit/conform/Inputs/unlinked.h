#define cl_acme_halved 1
uchar __attribute__((overloadable)) halve(uchar X);
uint __attribute__((overloadable)) halve(uint X);
int __attribute__((overloadable)) halve(int X) { return X / 2; }
