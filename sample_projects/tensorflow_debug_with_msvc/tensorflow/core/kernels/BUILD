cc_library(
    name = "depth_space_ops",
    srcs = [
        "depthtospace_op.cc",
        "spacetodepth_op.cc",
    ],
    hdrs = ["devices.h"],
    visibility = ["//visibility:public"],
    alwayslink = True,
)
