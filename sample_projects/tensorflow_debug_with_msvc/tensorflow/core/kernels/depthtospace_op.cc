#include <type_traits>

#include "tensorflow/core/kernels/devices.h"

// Only a CUDA build defines this for the GPU.
template <typename Device, typename T, Format format>
struct DepthToSpaceOpFunctor {
  void operator()(T* data);
};

template <typename T>
struct DepthToSpaceOpFunctor<CPUDevice, T, FORMAT_NHWC> {
  void operator()(T* data) { *data = T(); }
};

template <typename Device, typename T>
struct DepthToSpaceOp {
  void Compute(T* data) {
    if (std::is_same<Device, GPUDevice>::value) {
      DepthToSpaceOpFunctor<GPUDevice, T, FORMAT_NCHW>()(data);
      return;
    }
    DepthToSpaceOpFunctor<Device, T, FORMAT_NHWC>()(data);
  }
};

template struct DepthToSpaceOp<CPUDevice, float>;

#if GOOGLE_CUDA || TENSORFLOW_USE_ROCM
template struct DepthToSpaceOp<GPUDevice, float>;
#endif
