about: Two libraries reach the linker as one word, because --linkopt is not split at spaces. (The report shows the symptom;
  the rc line is a reconstruction.) https://github.com/tensorflow/lingvo/issues/359
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "speech")
  .bazelrc: |
    common --noenable_bzlmod
    build -c opt
    build --enable_platform_specific_config
    build:linux --linkopt="-lrt -lm"
  ops/BUILD: |
    cc_library(
        name = "tables",
        srcs = ["tables.cc"],
    )

    cc_binary(
        name = "tool",
        srcs = ["main.cc"],
        deps = [":tables"],
    )
  ops/tables.cc: |
    int table() { return 0; }
  ops/main.cc: |
    int table();
    int main() { return table(); }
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
  one-word:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //ops:tool
    then: bazel-bin/ops/tool
    expect: block
    symptom: (cannot find|unable to find library) -lrt -lm
    names: -lrt|linkopt
  fixed:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build -c opt
        build --enable_platform_specific_config
        build:linux --linkopt=-lrt --linkopt=-lm
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //ops:tool
    then: bazel-bin/ops/tool
    expect: pass
  split-by-the-rule:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build -c opt
        build --enable_platform_specific_config
      ops/BUILD: |
        cc_library(
            name = "tables",
            srcs = ["tables.cc"],
        )

        cc_binary(
            name = "tool",
            srcs = ["main.cc"],
            linkopts = ["-lrt -lm"],
            deps = [":tables"],
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //ops:tool
    then: bazel-bin/ops/tool
    expect: pass
