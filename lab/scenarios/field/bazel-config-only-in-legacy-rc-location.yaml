about: The cuda config is defined in tools/bazel.rc, a place that Bazel stopped reading, and an undefined config is an error.
  https://github.com/tensorflow/serving/issues/1178
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "serving")
  .bazelrc: |
    common --noenable_bzlmod
  tools/bazel.rc: |
    build:cuda --define=using_cuda=true
    build:cuda --copt=-DSERVING_GPU=1
    build:nativeopt --copt=-march=native
    build --spawn_strategy=standalone
  model_servers/BUILD: |
    cc_binary(
        name = "model_server",
        srcs = ["main.cc"],
    )
  model_servers/main.cc: |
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
  legacy-file-ignored:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt --config=cuda //model_servers:model_server
    expect: block
    symptom: Config value 'cuda' is not defined
    names: config.{0,12}cuda|cuda.{0,30}(config|defined)|bazel\.rc
  imported:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        import %workspace%/tools/bazel.rc
    command: bazel build -c opt --config=cuda //model_servers:model_server
    expect: pass
  named-at-startup:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel --bazelrc=tools/bazel.rc build -c opt --config=cuda //model_servers:model_server
    expect: pass
