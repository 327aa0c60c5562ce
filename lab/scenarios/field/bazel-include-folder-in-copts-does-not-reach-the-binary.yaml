about: A library names its header folder in copts, which dependents do not inherit, so the binary cannot find the header.
  After https://github.com/google-ai-edge/mediapipe/issues/663
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  app/BUILD: |
    cc_library(
        name = "banner",
        srcs = ["banner.cc"],
        hdrs = ["api/banner.h"],
        copts = ["-Iapp/api"],
    )
    cc_binary(name = "show", srcs = ["show.cc"], deps = [":banner"])
  app/api/banner.h: |
    int banner_width();
  app/banner.cc: |
    #include "banner.h"
    int banner_width() { return 0; }
  app/show.cc: |
    #include "banner.h"
    int main() { return banner_width(); }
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
  copts:
    command: bazel build //app:show
    expect: block
    symptom: 'banner.h: No such file'
    names: banner\.h|copts|includes
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  includes:
    files:
      app/BUILD: |
        cc_library(
            name = "banner",
            srcs = ["banner.cc"],
            hdrs = ["api/banner.h"],
            includes = ["api"],
        )
        cc_binary(name = "show", srcs = ["show.cc"], deps = [":banner"])
    command: bazel build //app:show
    expect: pass
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  folder-for-every-compile:
    command: bazel build --copt=-Iapp/api //app:show
    expect: pass
    env:
      PATH: $LAB/bazel-7/bin:$PATH
