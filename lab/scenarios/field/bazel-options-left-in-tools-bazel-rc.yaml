about: An RPC library keeps the definitions that its sources need in tools/bazel.rc, which Bazel no longer reads. https://github.com/apache/brpc/issues/598
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "rpclib")
  tools/bazel.rc: |
    build --copt=-DRPC_WITH_LOG=0
    build --define=with_log=false
  BUILD: |
    config_setting(
        name = "with_log",
        define_values = {"with_log": "true"},
    )

    cc_binary(
        name = "server",
        srcs = ["server.cc"],
        copts = select({
            ":with_log": ["-DRPC_VERBOSE"],
            "//conditions:default": [],
        }),
    )
  server.cc: |
    int main() { return RPC_WITH_LOG; }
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
  echo "common --noenable_bzlmod" >> ~/.bazelrc
cases:
  not-read:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:server
    expect: block
    symptom: RPC_WITH_LOG. was not declared
    names: bazel\.rc|RPC_WITH_LOG
  moved:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    setup: mv tools/bazel.rc .bazelrc
    command: bazel build //:server
    expect: pass
  imported:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        import %workspace%/tools/bazel.rc
    command: bazel build //:server
    expect: pass
