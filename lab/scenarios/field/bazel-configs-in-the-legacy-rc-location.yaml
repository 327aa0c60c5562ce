about: The configs live in tools/bazel.rc, which Bazel no longer reads by itself. After https://github.com/tensorflow/tensorflow/issues/23427
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "flow")
  .bazelrc: |
    common --noenable_bzlmod
    try-import %workspace%/.configure.bazelrc
  .configure.bazelrc: |
    build:opt --copt=-O2
    build --action_env NEED_CUDA=1
  tools/bazel.rc: |
    build:cuda --define=using_cuda=true
    build:mkl --define=using_mkl=true
  pip/BUILD: |
    filegroup(name = "manifest", srcs = ["MANIFEST.in"])
  pip/MANIFEST.in: |
    include README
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
  not-read:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=opt --config=cuda //pip:manifest
    expect: block
    symptom: Config value 'cuda' is not defined
    names: cuda
  imported:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        import %workspace%/tools/bazel.rc
        try-import %workspace%/.configure.bazelrc
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=opt --config=cuda //pip:manifest
    expect: pass
  named-at-startup:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel --bazelrc=tools/bazel.rc build --config=opt --config=cuda //pip:manifest
    expect: pass
