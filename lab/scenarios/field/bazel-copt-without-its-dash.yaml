about: Following a model server's instructions, the user passes an instruction-set option to --copt without its leading dash.
  gcc takes the word for an input file. https://github.com/tensorflow/serving/issues/1241
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "serving")
  .bazelrc: |
    common --noenable_bzlmod
    build -c opt
    build:nativeopt --copt=-march=native --host_copt=-march=native --copt=-O3
  model_server/BUILD: |
    cc_binary(
        name = "server",
        srcs = ["main.cc"],
    )
  model_server/main.cc: |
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
  dash-missing:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --copt=mavx2 --config=nativeopt //model_server:server
    expect: block
    symptom: 'mavx2: (linker input file not found: )?No such file'
    names: (?i)mavx2
  dash-added:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --copt=-mavx2 --config=nativeopt //model_server:server
    then: bazel-bin/model_server/server
    expect: pass
  dashless-word-is-an-argument:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --copt=-D --copt=SERVING_AVX2 --config=nativeopt //model_server:server
    then: bazel-bin/model_server/server
    expect: pass
