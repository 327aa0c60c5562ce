about: The question of the configure script about optimisation flags was answered with a bare CPU name. It lands in --copt, and gcc
  takes it for an input file. https://github.com/tensorflow/tensorflow/issues/46845
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "tensorlib")
  .bazelrc: |
    common --noenable_bzlmod
    build -c opt
    try-import %workspace%/.configure.bazelrc
  .configure.bazelrc: |
    build --action_env PYTHON_BIN_PATH="/usr/bin/python3"
    build:opt --copt=core2
    build:opt --host_copt=core2
  core/BUILD: |
    cc_library(
        name = "kernels",
        srcs = ["add.cc"],
    )
  core/add.cc: |
    float add(float a, float b) { return a + b; }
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
  bare-word:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=opt //core:kernels
    expect: block
    symptom: 'core2: (No such file|linker input file)'
    names: core2
  whole-flag:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .configure.bazelrc: |
        build --action_env PYTHON_BIN_PATH="/usr/bin/python3"
        build:opt --copt=-march=core2
        build:opt --host_copt=-march=core2
    command: bazel build --config=opt //core:kernels
    expect: pass
  config-not-asked-for:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //core:kernels
    expect: pass
