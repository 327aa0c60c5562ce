#include <llvm-c/BitReader.h>
#include <llvm-c/Core.h>

static const unsigned char kernels[] = {
#include "cpu_kernels.inc"
};

int has_kernel(const char* name) {
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy((const char*)kernels, sizeof kernels, "kernels");
  LLVMModuleRef module;
  return !LLVMParseBitcode2(buffer, &module) && LLVMGetNamedFunction(module, name);
}
