about: The compiler is handed --config=opt. It is rebuilt as the answer to the configure script's question about
  optimisation flags, which lands in the generated rc file. https://github.com/tensorflow/tensorflow/issues/16697
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "tensors")
  .bazelrc: |
    common --noenable_bzlmod
    build -c opt
    try-import %workspace%/.configure.bazelrc
  .configure.bazelrc: |
    build --action_env TF_NEED_GPU="0"
    build:opt --copt=--config=opt
    build:opt --host_copt=--config=opt
    build:opt --define with_default_optimizations=true
  tools/BUILD: |
    cc_binary(
        name = "pack",
        srcs = ["pack.cc"],
    )
  tools/pack.cc: |
    int main() {}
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
  wrong-answer:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=opt //tools:pack
    expect: block
    symptom: unrecognized command.line option .*--config=opt
    names: --config=opt|copt
  configured-again:
    files:
      .configure.bazelrc: |
        build --action_env TF_NEED_GPU="0"
        build:opt --copt=-march=native
        build:opt --host_copt=-march=native
        build:opt --define with_default_optimizations=true
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=opt //tools:pack
    expect: pass
  config-not-used:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //tools:pack
    expect: pass
