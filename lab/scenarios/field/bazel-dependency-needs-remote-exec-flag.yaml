about: A project uses an ML framework as an external repository, and the framework's repository rule is declared remotable.
  The experimental flag which allows that is in the framework's own rc file, which Bazel does not read for a consumer. https://github.com/google-ai-edge/mediapipe/issues/699
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "addons")

    local_repository(
        name = "org_framework",
        path = "third_party/framework",
    )

    load("@org_framework//py:probe.bzl", "python_probe")

    python_probe(name = "local_python")
  .bazelrc: |
    common --noenable_bzlmod
    build --cxxopt=-std=c++17
  third_party/framework/WORKSPACE: ''
  third_party/framework/.bazelrc: |
    common --experimental_repo_remote_exec
  third_party/framework/py/BUILD: ''
  third_party/framework/py/probe.bzl: |
    def _configure(ctx):
        ctx.file("BUILD", 'cc_library(name = "headers", visibility = ["//visibility:public"])')

    python_probe = repository_rule(
        implementation = _configure,
        environ = ["PYTHON_BIN_PATH"],
        remotable = True,
    )
  hello/BUILD: |
    cc_binary(
        name = "hello_calculator",
        srcs = ["hello.cc"],
        deps = ["@local_python//:headers"],
    )
  hello/hello.cc: |
    int main() { return 0; }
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
  flag-missing:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //hello:hello_calculator
    expect: block
    symptom: parameter 'remotable' is experimental
    names: remotable|experimental_repo_remote_exec
  flag-in-own-rc:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        common --experimental_repo_remote_exec
        build --cxxopt=-std=c++17
    command: bazel build //hello:hello_calculator
    then: bazel-bin/hello/hello_calculator
    expect: pass
  older-framework-without-remotable:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      third_party/framework/py/probe.bzl: |
        def _configure(ctx):
            ctx.file("BUILD", 'cc_library(name = "headers", visibility = ["//visibility:public"])')

        python_probe = repository_rule(
            implementation = _configure,
            environ = ["PYTHON_BIN_PATH"],
        )
    command: bazel build //hello:hello_calculator
    then: bazel-bin/hello/hello_calculator
    expect: pass
