about: >
  A library removed one of its source files but left it in its BUILD file, so every project that depends on
  it lacks an input.
  https://github.com/google/double-conversion/issues/134
needs:
- bazel-7
files:
  .bazelrc: |
    common --noenable_bzlmod
    build --verbose_failures
  WORKSPACE: |
    workspace(name = "report")

    local_repository(
        name = "numtext",
        path = "third_party/numtext",
    )
  app/BUILD: |
    cc_binary(
        name = "report",
        srcs = ["report.cc"],
        deps = ["@numtext"],
    )
  app/report.cc: |
    #include "numtext/digits.h"
    int main() { return digits(7) - 1; }
  third_party/numtext/WORKSPACE: |
    workspace(name = "numtext")
  third_party/numtext/BUILD: |
    cc_library(
        name = "numtext",
        srcs = [
            "numtext/digits.cc",
            "numtext/wide_float.cc",
        ],
        hdrs = ["numtext/digits.h"],
        linkopts = ["-lm"],
        visibility = ["//visibility:public"],
    )
  third_party/numtext/numtext/digits.h: |
    int digits(int n);
  third_party/numtext/numtext/digits.cc: |
    #include "numtext/digits.h"
    int digits(int n) { return n < 10 ? 1 : 1 + digits(n / 10); }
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
  file-is-gone:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app:report
    then: bazel-bin/app/report
    expect: block
    symptom: missing input file.*wide_float
    names: wide_float
  fixed:
    files:
      third_party/numtext/BUILD: |
        cc_library(
            name = "numtext",
            srcs = [
                "numtext/digits.cc",
            ],
            hdrs = ["numtext/digits.h"],
            linkopts = ["-lm"],
            visibility = ["//visibility:public"],
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app:report
    then: bazel-bin/app/report
    expect: pass
  file-is-generated:
    files:
      third_party/numtext/BUILD: |
        cc_library(
            name = "numtext",
            srcs = [
                "numtext/digits.cc",
                "numtext/wide_float.cc",
            ],
            hdrs = ["numtext/digits.h"],
            linkopts = ["-lm"],
            visibility = ["//visibility:public"],
        )

        genrule(
            name = "placeholder",
            outs = ["numtext/wide_float.cc"],
            cmd = "echo 'int wide_float_bits = 64;' > $@",
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app:report
    then: bazel-bin/app/report
    expect: pass
