about: The CUDA compiler setting defaults to clang, so a macro adds --cuda-path to the options, while the compiler in use is gcc. https://github.com/jax-ml/jax/issues/23689
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "arrays")
  .bazelrc: |
    common --noenable_bzlmod
    build -c opt
    build:cuda --define=using_cuda=true
    build:cuda --define=cuda_compiler=clang
    build:nvcc --define=cuda_compiler=nvcc
    try-import %workspace%/.configure.bazelrc
  .configure.bazelrc: |
    build --repo_env CC=/usr/bin/gcc
  third_party/cuda/BUILD: |
    config_setting(
        name = "using_clang",
        define_values = {"using_cuda": "true", "cuda_compiler": "clang"},
        visibility = ["//visibility:public"],
    )
  third_party/cuda/build_defs.bzl: |
    def cuda_default_copts():
        return select({
            "//third_party/cuda:using_clang": ["--cuda-path=external/cuda_nvcc"],
            "//conditions:default": [],
        })

    def cuda_library(copts = [], **kwargs):
        native.cc_library(copts = cuda_default_copts() + copts, **kwargs)
  plugin/BUILD: |
    load("//third_party/cuda:build_defs.bzl", "cuda_library")

    cuda_library(
        name = "kernels",
        srcs = ["kernels.cc"],
    )
  plugin/kernels.cc: |
    int kernel_count() { return 1; }
setup: |
  # Offline: stand-ins for the rule sets that Bazel would download, and no server left behind.
  mkdir -p ~/stub/{cc,java,python,toolchains} && cd ~/stub
  touch WORKSPACE {cc,java,python,toolchains}/BUILD
  printf '%s\n' cc_toolchain{,_suite} | sed 's/.*/& = native.&/' > cc/defs.bzl
  echo 'def py_runtime_pair(name, **_): native.filegroup(name = name)' > python/defs.bzl
  printf 'def rules_java_%s(): pass\n' dependencies toolchains > java/repositories.bzl
  echo 'def local_java_repository(**_): pass' > toolchains/local_java_repository.bzl
  echo 'JDK_BUILD_TEMPLATE = ""' > toolchains/jdk_build_file.bzl
  echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
  echo "common --experimental_repository_disable_download" >> ~/.bazelrc
  printf "common --override_repository=rules_%s=$HOME/stub\n" cc python java_builtin >> ~/.bazelrc
cases:
  gcc:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=cuda //plugin:kernels
    expect: block
    symptom: unrecognized command-line option .--cuda-path
    names: cuda-path|clang
  clang:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .configure.bazelrc: |
        build --repo_env CC=/usr/lib/llvm-16/bin/clang
    command: bazel build --config=cuda //plugin:kernels
    expect: pass
  gcc-with-nvcc-setting:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=cuda --config=nvcc //plugin:kernels
    expect: pass
