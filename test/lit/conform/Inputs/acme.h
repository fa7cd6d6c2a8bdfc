#define cl_acme_declared 1
int acme_declared(int X);

int acme_hidden(int X) { return X; }

#define cl_acme_whole 1
int acme_twice(int X) { return 2 * X; }
