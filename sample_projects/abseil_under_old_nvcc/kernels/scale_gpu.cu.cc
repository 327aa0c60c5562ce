#include "absl/base/casts.h"

__global__ void Scale(float* data, float factor) { data[threadIdx.x] *= factor; }

const void* ScaleEntry() { return absl::bit_cast<const void*>(&Scale); }
