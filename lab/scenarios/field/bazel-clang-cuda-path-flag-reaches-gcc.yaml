about: The build is configured for GCC, yet Clang's --cuda-path flag reaches the compiler. Here it comes through a config named in the
  generated rc file. https://github.com/openxla/xla/issues/16749
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")
  tools/BUILD: |
    cc_binary(
        name = "run_graph",
        srcs = ["run_graph.cc"],
    )
  tools/run_graph.cc: |
    int main(void) { return 0; }
  .bazelrc: |
    common --noenable_bzlmod
    build --cxxopt=-std=c++17
    build:gpu --define=using_gpu=true
    build:gpu_clang --config=gpu
    build:gpu_clang --copt=--cuda-path=external/gpu_sdk
    build:gpu_nvcc --config=gpu
    try-import %workspace%/configured.bazelrc
  configured.bazelrc: |
    build --action_env CC=/usr/bin/gcc
    build --config gpu_clang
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
  failing:
    command: bazel build //tools:run_graph
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: block
    symptom: unrecognized command.line option .--cuda-path
    names: cuda-path|clang
  fixed:
    command: bazel build //tools:run_graph
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      configured.bazelrc: |
        build --action_env CC=/usr/bin/gcc
        build --config gpu_nvcc
    expect: pass
  same-config-with-clang:
    command: bazel build //tools:run_graph
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      configured.bazelrc: |
        build --action_env CC=/usr/bin/clang-14
        build --config gpu_clang
    expect: pass
