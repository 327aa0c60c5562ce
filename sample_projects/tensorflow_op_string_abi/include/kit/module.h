#pragma once
#include <string>

namespace kit {
// Whether the module has a kernel for this element type.
bool HasKernel(const std::string& type);
}
