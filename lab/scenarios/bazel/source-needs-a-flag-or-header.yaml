about: What a source needs, a standard, a header or a library, comes from the toolchain and the rules that it depends on.
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "w")
  .bazelrc: |+
    common --noenable_bzlmod

  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
  main.cc: |
    int main() {}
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
  guard-in-a-dependency:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["//absl"])
      absl/BUILD: |
        cc_library(name = "absl", hdrs = ["policy.h"], visibility = ["//visibility:public"])
      absl/policy.h: |
        #if __cplusplus < 201703L
        #error "C++ versions less than C++17 are not supported."
        #endif
      main.cc: |
        #include "absl/policy.h"
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: less than C\+\+17
    names: '17'
  standard-given:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --cxxopt=-std=c++17
      main.cc: |
        #if __cplusplus < 201703L
        #error "C++17"
        #endif
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  header-absent:
    files:
      main.cc: |
        #include <nccl.h>
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: 'nccl.h: No such file'
    names: nccl
  header-generated:
    files:
      main.cc: |
        #include "cfg.h"
        #ifndef HAVE
        #error no
        #endif
        int main() {}
      inc/readme: ''
      BUILD: |
        genrule(name = "g", outs = ["inc/cfg.h"], cmd = "echo '#define HAVE' > $@")
        filegroup(name = "f", srcs = [":g"])
        cc_library(name = "l", textual_hdrs = [":f"], includes = ["inc"])
        alias(name = "a", actual = ":l")
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":a"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  libcxx-not-linked:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --repo_env=CC=clang-14 --cxxopt=-stdlib=libc++
      main.cc: |
        #include <iostream>
        int main() { std::cout << 1; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: 'undefined symbol: std::__1'
    names: libc\+\+
  libcxx-in-linklibs:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --repo_env=CC=clang-14 --action_env=BAZEL_CXXOPTS=-stdlib=libc++ --action_env=BAZEL_LINKLIBS=-lc++:-lm
      main.cc: |
        #include <iostream>
        int main() { std::cout << 1; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
