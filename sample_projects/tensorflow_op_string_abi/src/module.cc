#include <kit/module.h>
#ifdef KIT_LLVM
#include <llvm/Support/Host.h>
#endif

bool kit::HasKernel(const std::string& type) {
#ifdef KIT_LLVM
  if (llvm::sys::getDefaultTargetTriple().empty()) return false;
#endif
  return type == "float";
}
