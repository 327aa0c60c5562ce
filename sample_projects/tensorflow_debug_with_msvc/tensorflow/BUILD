cc_binary(
    name = "tensorflow.dll",
    linkshared = True,
    deps = ["//tensorflow/core/kernels:depth_space_ops"],
)
