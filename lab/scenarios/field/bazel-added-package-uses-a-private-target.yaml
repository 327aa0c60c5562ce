about: >
  An agent is dropped into a simulator's tree as a new package and depends on the simulator's library, which
  is private to the top package.
  https://github.com/miyosuda/unreal/issues/21
needs:
- bazel-7
files:
  .bazelrc: |
    common --noenable_bzlmod
    build --verbose_failures
  WORKSPACE: |
    workspace(name = "arena")
  BUILD: |
    config_setting(
        name = "headless",
        define_values = {"display": "none"},
    )

    cc_library(
        name = "engine",
        srcs = ["engine/world.cc"],
        hdrs = ["engine/world.h"],
        defines = select({
            ":headless": ["ARENA_HEADLESS"],
            "//conditions:default": [],
        }),
    )
  engine/world.h: |
    int step();
  engine/world.cc: |
    #include "engine/world.h"
    int step() { return 0; }
  agent/BUILD: |
    cc_binary(
        name = "train",
        srcs = ["train.cc"],
        deps = ["//:engine"],
    )
  agent/train.cc: |
    #include "engine/world.h"
    int main() { return step(); }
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
  private:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //agent:train --define display=none
    then: bazel-bin/agent/train
    expect: block
    symptom: is not visible from
    names: (?i)visib|private
  fixed:
    files:
      BUILD: |
        package(default_visibility = ["//visibility:public"])

        config_setting(
            name = "headless",
            define_values = {"display": "none"},
        )

        cc_library(
            name = "engine",
            srcs = ["engine/world.cc"],
            hdrs = ["engine/world.h"],
            defines = select({
                ":headless": ["ARENA_HEADLESS"],
                "//conditions:default": [],
            }),
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //agent:train --define display=none
    then: bazel-bin/agent/train
    expect: pass
  private-but-not-enforced:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --verbose_failures
        build --nocheck_visibility
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //agent:train --define display=none
    then: bazel-bin/agent/train
    expect: pass
