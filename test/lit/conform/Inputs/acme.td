// acme.h has each of these to a different degree.

def cl_acme_absent : Extension;
def : Builtin<"int acme_absent(int x)">;

def cl_acme_declared : Extension;
def : Builtin<"int acme_declared(int x)">;

def cl_acme_hidden : Extension;
def : Builtin<"int acme_hidden(int x)">;

def cl_acme_whole : Extension;
let Examples = [Example<["3"], "6">] in
def : Builtin<"int acme_twice(int x)">;
