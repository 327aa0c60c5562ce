about: A rule set's macro always forwards nocopts to cc_library, even when the caller gave none. Bazel 7 removed the attribute.
  https://github.com/rules-proto-grpc/rules_proto_grpc/issues/292
needs:
- bazel-6
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "service")

    local_repository(
        name = "rules_schema",
        path = "third_party/rules_schema",
    )
  .bazelrc: |
    common --noenable_bzlmod
  third_party/rules_schema/WORKSPACE: ''
  third_party/rules_schema/cpp/BUILD: ''
  third_party/rules_schema/cpp/library.bzl: |
    def cpp_schema_library(name, srcs, **kwargs):
        native.cc_library(
            name = name,
            srcs = srcs,
            copts = kwargs.get("copts"),
            linkopts = kwargs.get("linkopts"),
            nocopts = kwargs.get("nocopts"),
            visibility = kwargs.get("visibility"),
        )
  api/BUILD: |
    load("@rules_schema//cpp:library.bzl", "cpp_schema_library")

    cpp_schema_library(
        name = "messages_cc",
        srcs = ["messages.cc"],
    )
  api/messages.cc: |
    int fields() { return 2; }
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
  bazel-7:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //api:messages_cc
    expect: block
    symptom: no such attribute 'nocopts'
    names: nocopts
  not-forwarded:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      third_party/rules_schema/cpp/library.bzl: |
        def cpp_schema_library(name, srcs, **kwargs):
            native.cc_library(
                name = name,
                srcs = srcs,
                copts = kwargs.get("copts"),
                linkopts = kwargs.get("linkopts"),
                visibility = kwargs.get("visibility"),
            )
    command: bazel build //api:messages_cc
    expect: pass
  bazel-6:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    setup: |
      printf "common --override_repository=%s=$HOME/stub\n" rules_java >> ~/.bazelrc
      mkdir -p ~/stub/java
      printf '%s\n' java_runtime java_toolchain java_import java_library java_binary | sed 's/.*/def &(**k): native.&(**k)/' > ~/stub/java/defs.bzl
    command: bazel build //api:messages_cc
    expect: pass
