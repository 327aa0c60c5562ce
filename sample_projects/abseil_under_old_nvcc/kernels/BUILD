load("@local_config_cuda//cuda:build_defs.bzl", "if_cuda")

cc_library(
    name = "kernels",
    srcs = if_cuda(["scale_gpu.cu.cc"]),
    copts = if_cuda(["-x cuda"]),
    deps = ["@com_google_absl//absl/base"],
)
