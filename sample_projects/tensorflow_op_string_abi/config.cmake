set(USE_TF_OP ON)
set(USE_LLVM llvm-config-14)
