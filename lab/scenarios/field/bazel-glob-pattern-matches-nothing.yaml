about: One pattern of a glob names a folder that is gone, which is an error once empty globs are disallowed. https://github.com/eclipse-iceoryx/iceoryx/issues/2432
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "shmbus")
  .bazelrc: |
    common --noenable_bzlmod
    build --cxxopt=-std=c++17
  base/BUILD.bazel: |
    cc_library(
        name = "base",
        srcs = glob([
            "source/*.cpp",
            "source/error_handling/**",
        ]),
        hdrs = glob(["include/**"]),
        strip_include_prefix = "include",
    )
  base/include/bus/id.hpp: |
    int next_id();
  base/source/id.cpp: |
    #include "bus/id.hpp"
    int next_id() { return 1; }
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
  disallowed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //... --incompatible_disallow_empty_glob
    expect: block
    symptom: glob pattern 'source/error_handling/\*\*' didn't match anything
    names: error_handling|allow_empty|empty.glob
  pattern-removed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      base/BUILD.bazel: |
        cc_library(
            name = "base",
            srcs = glob([
                "source/*.cpp",
            ]),
            hdrs = glob(["include/**"]),
            strip_include_prefix = "include",
        )
    command: bazel build //... --incompatible_disallow_empty_glob
    expect: pass
  default-of-bazel-7:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: pass
