about: >
  The build script's CUDA configuration pulls in flags for Clang, and the user builds with GCC.
  After https://github.com/jax-ml/jax/issues/25488
needs: [bazel-7]
files:
  WORKSPACE: |
    workspace(name = "arrays")
  .bazelrc: |
    common --noenable_bzlmod
    build --enable_platform_specific_config
    build:linux --config=posix
    build:posix --copt=-fvisibility=hidden --cxxopt=-std=c++17
    build:clang --copt=-Wno-gnu-offsetof-extensions
    build:clang --copt=-Qunused-arguments
    build:accelerated --config=clang --define=accelerated=true
    try-import %workspace%/.configure.bazelrc
  .configure.bazelrc: |
    build --config=accelerated
  lib/extension.bzl: |
    def extension(name, srcs, copts = []):
        native.cc_binary(name = name + ".so", srcs = srcs, copts = copts + ["-fexceptions"], linkshared = 1)
        native.filegroup(name = name, srcs = [name + ".so"])
  lib/BUILD: |
    load(":extension.bzl", "extension")

    extension(name = "utils", srcs = ["utils.cc"])
  lib/utils.cc: |
    int utils() { return 0; }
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
    env: &bazel {PATH: "$LAB/bazel-7/bin:$PATH"}
    command: bazel build //lib:utils
    expect: block
    symptom: unrecognized command-line option .-Qunused-arguments
    names: Qunused-arguments
  only-the-warning-flag:
    setup: sed -i /Qunused/d .bazelrc
    env: *bazel
    command: bazel build //lib:utils
    expect: pass
