about: A scheduler's pinned base library selects on a constraint under @bazel_tools//platforms, which Bazel 6 removed. https://github.com/google/ghost-userspace/issues/28
needs:
- bazel-6
files:
  WORKSPACE: |
    workspace(name = "sched")

    local_repository(
        name = "base",
        path = "third_party/base",
    )
  .bazelrc: |
    common --noenable_bzlmod
  third_party/base/WORKSPACE: ''
  third_party/base/time/BUILD: |
    config_setting(
        name = "ios",
        constraint_values = ["@bazel_tools//platforms:ios"],
    )

    cc_library(
        name = "time_zone",
        srcs = ["zone.cc"],
        linkopts = select({
            ":ios": ["-framework Foundation"],
            "//conditions:default": [],
        }),
        visibility = ["//visibility:public"],
    )
  third_party/base/time/zone.cc: |
    int offset() { return 0; }
  BUILD: |
    cc_binary(
        name = "agent",
        srcs = ["agent.cc"],
        deps = ["@base//time:time_zone"],
    )
  agent.cc: |
    int offset();
    int main() { return offset(); }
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
  printf "common --override_repository=%s=$HOME/stub\n" rules_java >> ~/.bazelrc
  mkdir -p ~/stub/java
  printf '%s\n' java_runtime java_toolchain java_import java_library java_binary | sed 's/.*/def &(**k): native.&(**k)/' > ~/stub/java/defs.bzl
cases:
  old-constraint:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build -c opt //:agent
    expect: block
    symptom: Constraints from @bazel_tools//platforms have been removed
    names: (?i)bazel_tools//platforms|@platforms
  platforms-repository:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    files:
      third_party/base/time/BUILD: |
        config_setting(
            name = "ios",
            constraint_values = ["@platforms//os:ios"],
        )

        cc_library(
            name = "time_zone",
            srcs = ["zone.cc"],
            linkopts = select({
                ":ios": ["-framework Foundation"],
                "//conditions:default": [],
            }),
            visibility = ["//visibility:public"],
        )
    command: bazel build -c opt //:agent
    expect: pass
  setting-is-unused:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    files:
      third_party/base/time/BUILD: |
        config_setting(
            name = "ios",
            constraint_values = ["@bazel_tools//platforms:ios"],
        )

        cc_library(
            name = "time_zone",
            srcs = ["zone.cc"],
            linkopts = select({
                "//conditions:default": [],
            }),
            visibility = ["//visibility:public"],
        )
    command: bazel build -c opt //:agent
    expect: pass
