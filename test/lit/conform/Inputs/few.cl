// Names the builtins of a small suite, which loads faster than the bundled one.
abs clz convert_long hadd mul24 popcount rotate
atom_add atom_cmpxchg atom_dec atom_inc atom_sub atom_xchg
