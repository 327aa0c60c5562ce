about: An old helper library registers a toolchain constrained by @bazel_tools//platforms, a package that Bazel 7 no longer has, so
  resolving any toolchain fails. https://github.com/google/bazel_rules_install/issues/45
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "greeter")

    local_repository(name = "helpers", path = "third_party/helpers")

    load("@helpers//:workspace.bzl", "helpers_workspace")

    helpers_workspace()
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(
        name = "hello",
        srcs = ["hello.cc"],
    )
  hello.cc: |
    int main() { return 0; }
  third_party/helpers/WORKSPACE: |
    workspace(name = "helpers")
  third_party/helpers/BUILD: |
    exports_files(["workspace.bzl"])
  third_party/helpers/workspace.bzl: |
    def helpers_workspace():
        native.register_toolchains("@helpers//toolchains:cmd_toolchain")
  third_party/helpers/toolchains/BUILD: |
    load(":defs.bzl", "script_toolchain")

    toolchain_type(name = "type", visibility = ["//visibility:public"])

    script_toolchain(name = "cmd")

    toolchain(
        name = "cmd_toolchain",
        exec_compatible_with = ["@bazel_tools//platforms:windows"],
        toolchain = ":cmd",
        toolchain_type = ":type",
    )
  third_party/helpers/toolchains/defs.bzl: |
    def _impl(ctx):
        return [platform_common.ToolchainInfo()]

    script_toolchain = rule(implementation = _impl)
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
  registered:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:hello
    then: bazel-bin/hello
    expect: block
    symptom: no such package '@+bazel_tools//platforms'
    names: bazel_tools//platforms|@platforms
  dependency-updated:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      third_party/helpers/toolchains/BUILD: |
        load(":defs.bzl", "script_toolchain")

        toolchain_type(name = "type", visibility = ["//visibility:public"])

        script_toolchain(name = "cmd")

        toolchain(
            name = "cmd_toolchain",
            exec_compatible_with = ["@platforms//os:windows"],
            toolchain = ":cmd",
            toolchain_type = ":type",
        )
    command: bazel build //:hello
    then: bazel-bin/hello
    expect: pass
  never-registered:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      WORKSPACE: |
        workspace(name = "greeter")

        local_repository(name = "helpers", path = "third_party/helpers")
    command: bazel build //:hello
    then: bazel-bin/hello
    expect: pass
