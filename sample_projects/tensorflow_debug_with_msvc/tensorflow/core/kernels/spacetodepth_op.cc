#include <type_traits>

#include "tensorflow/core/kernels/devices.h"

// Only a CUDA build defines this for the GPU.
template <typename Device, typename T, Format format>
struct SpaceToDepthOpFunctor {
  void operator()(T* data);
};

template <typename T>
struct SpaceToDepthOpFunctor<CPUDevice, T, FORMAT_NHWC> {
  void operator()(T* data) { *data = T(); }
};

template <typename Device, typename T>
struct SpaceToDepthOp {
  void Compute(T* data) {
    if (std::is_same<Device, GPUDevice>::value) {
      SpaceToDepthOpFunctor<GPUDevice, T, FORMAT_NCHW>()(data);
      return;
    }
    SpaceToDepthOpFunctor<Device, T, FORMAT_NHWC>()(data);
  }
};

template struct SpaceToDepthOp<CPUDevice, float>;

#if GOOGLE_CUDA || TENSORFLOW_USE_ROCM
template struct SpaceToDepthOp<GPUDevice, float>;
#endif
