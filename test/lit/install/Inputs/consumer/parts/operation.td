defvar Operation = (OpBitwiseXor $a, $b);
defvar Description = "Xor";
