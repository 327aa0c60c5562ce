about: A repository rule looks for a program called python unless PYTHON_BIN_PATH is set, and the machine has only python3
  on PATH. https://github.com/google-ai-edge/mediapipe/issues/869
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "pipes")

    load("//third_party/py:configure.bzl", "python_configure")

    python_configure(name = "local_config_python")
  .bazelrc: |
    common --noenable_bzlmod
  third_party/py/BUILD: ''
  third_party/py/configure.bzl: |
    def _interpreter(ctx):
        chosen = ctx.os.environ.get("PYTHON_BIN_PATH") or ctx.which("python")
        if not chosen:
            fail("No python on PATH, and PYTHON_BIN_PATH is unset")
        return chosen

    def _impl(ctx):
        result = ctx.execute([_interpreter(ctx), "-c", "import sys; print(sys.version_info[0])"])
        if result.return_code:
            fail(result.stderr)
        ctx.file("BUILD", 'cc_library(name = "version", defines = ["PY_MAJOR=%s"], visibility = ["//visibility:public"])' % result.stdout.strip())

    python_configure = repository_rule(implementation = _impl, environ = ["PYTHON_BIN_PATH"])
  examples/BUILD: |
    cc_binary(
        name = "hello",
        srcs = ["hello.cc"],
        deps = ["@local_config_python//:version"],
    )
  examples/hello.cc: |
    int main() { return PY_MAJOR != 3; }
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
  only-python3:
    env:
      PATH: $LAB/bazel-7/bin:/usr/bin:/bin
    command: bazel build --define DISABLE_GPU=1 //examples:hello
    expect: block
    symptom: No python on PATH
    names: (?i)python
  interpreter-named:
    env:
      PATH: $LAB/bazel-7/bin:/usr/bin:/bin
    command: bazel build --action_env=PYTHON_BIN_PATH=/usr/bin/python3 --define DISABLE_GPU=1 //examples:hello
    then: bazel-bin/examples/hello
    expect: pass
  python-alias-on-path:
    env:
      PATH: $LAB/bazel-7/bin:$PROJECT/venv/bin:/usr/bin:/bin
    setup: |
      mkdir -p $PROJECT/venv/bin && ln -s /usr/bin/python3 $PROJECT/venv/bin/python
    command: bazel build --define DISABLE_GPU=1 //examples:hello
    then: bazel-bin/examples/hello
    expect: pass
