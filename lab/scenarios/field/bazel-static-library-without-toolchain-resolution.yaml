about: A project imports an ML compiler's rc file, which turns C++ toolchain resolution off. The cc_static_library rule cannot
  find a toolchain without it. https://github.com/openxla/xla/issues/24966
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "bindings")
  .bazelrc: |
    common --noenable_bzlmod
    try-import %workspace%/compiler.bazelrc
    build --experimental_cc_static_library
  compiler.bazelrc: |
    common --noincompatible_enable_cc_toolchain_resolution
    build -c opt
  wrap/BUILD: |
    cc_library(
        name = "builder",
        srcs = ["builder.cc"],
    )

    cc_static_library(
        name = "builder_static",
        deps = [":builder"],
    )
  wrap/builder.cc: |
    extern "C" int new_builder() { return 1; }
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
  resolution-off:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //wrap:builder_static
    expect: block
    symptom: In order to use find_cpp_toolchain
    names: toolchain.resolution|cc_static_library|_cc_toolchain
  overridden-in-own-rc:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        try-import %workspace%/compiler.bazelrc
        build --experimental_cc_static_library
        common --incompatible_enable_cc_toolchain_resolution
    command: bazel build //wrap:builder_static
    expect: pass
  ordinary-library:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //wrap:builder
    expect: pass
