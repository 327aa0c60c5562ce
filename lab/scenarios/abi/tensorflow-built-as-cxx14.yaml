about: TensorFlow 2.8 was built as C++14, so an op compiled as C++17 asks it for functions with another string_view.
needs: [tf-2.8]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(zero_op CXX)
    set(TF $ENV{LAB}/tf-2.8/lib/python3.10/site-packages/tensorflow)
    add_library(zero MODULE zero.cc)
    target_include_directories(zero SYSTEM PRIVATE ${TF}/include)
    target_compile_definitions(zero PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
    target_link_libraries(zero PRIVATE ${TF}/libtensorflow_framework.so.2)
  zero.cc: |
    #include "tensorflow/core/framework/op_kernel.h"
    using namespace tensorflow;
    struct Zero : OpKernel {
      explicit Zero(OpKernelConstruction* context) : OpKernel(context) {}
      void Compute(OpKernelContext*) override {}
    };
    REGISTER_KERNEL_BUILDER(Name("Zero").Device(DEVICE_CPU), Zero);
cases:
  compilers-default-of-17: &broken
    command: cmake -S . -B build
    then: cmake --build build && ! ldd -r build/libzero.so | grep 'undefined symbol'
    expect: block
    symptom: undefined symbol.*basic_string_view
    names: C\+\+14
  compiled-as-14: &healthy
    <<: *broken
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=14
    expect: pass
  no-call-takes-a-view:
    <<: *healthy
    command: cmake -S . -B build
    files:
      zero.cc: |
        #include "tensorflow/core/platform/cpu_info.h"
        int cores() { return tensorflow::port::NumSchedulableCPUs(); }
