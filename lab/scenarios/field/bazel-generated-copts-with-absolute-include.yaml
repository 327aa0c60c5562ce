about: A generated BUILD file has include options for vendored code that begin with a slash. The report's rule was the C part
  of a cgo library. https://github.com/bazel-contrib/rules_go/issues/1065
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_library(
        name = "kvstore",
        srcs = ["store.cc"],
        hdrs = ["deps/lz/lz.h"],
        copts = ["-I/deps/lz -fno-builtin-memcmp -DPLATFORM_POSIX"],
    )
  store.cc: |
    #include "deps/lz/lz.h"
    int bound() { return LZ_MAX; }
  deps/lz/lz.h: |
    #define LZ_MAX 64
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
  absolute:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: warn
    symptom: references a path outside of the execution root
    names: (?i)/deps/lz|execution root|absolute
  relative:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      BUILD: |
        cc_library(
            name = "kvstore",
            srcs = ["store.cc"],
            hdrs = ["deps/lz/lz.h"],
            copts = ["-Ideps/lz -fno-builtin-memcmp -DPLATFORM_POSIX"],
        )
    command: bazel build //...
    expect: pass
  absolute-path-in-a-define:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      BUILD: |
        cc_library(
            name = "kvstore",
            srcs = ["store.cc"],
            hdrs = ["deps/lz/lz.h"],
            copts = ["-DLZ_HOME=/deps/lz -fno-builtin-memcmp -DPLATFORM_POSIX"],
        )
    command: bazel build //...
    expect: pass
