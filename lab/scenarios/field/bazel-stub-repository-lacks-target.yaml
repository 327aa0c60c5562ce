about: An ML compiler is configured for GPUs without NCCL, so its repository rule writes a stand-in BUILD file. A wildcard
  build reaches a target that needs the NCCL headers, which the stand-in does not declare. https://github.com/openxla/xla/issues/10616
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "mlc")

    load("//third_party/nccl:configure.bzl", "nccl_configure")

    nccl_configure(name = "local_config_nccl")
  .bazelrc: |
    common --noenable_bzlmod
    build:cuda --define=using_cuda=true
    build:nccl --repo_env=MLC_NEED_NCCL=1
    try-import %workspace%/mlc_configure.bazelrc
  mlc_configure.bazelrc: |
    build --config=cuda
  third_party/nccl/BUILD: ''
  third_party/nccl/configure.bzl: |
    _LIBRARY = 'cc_library(name = "{}", visibility = ["//visibility:public"])\n'

    def _impl(ctx):
        targets = ["nccl"]
        if ctx.os.environ.get("MLC_NEED_NCCL") == "1":
            targets.append("nccl_headers")
        ctx.file("BUILD", "".join([_LIBRARY.format(t) for t in targets]))

    nccl_configure = repository_rule(implementation = _impl, environ = ["MLC_NEED_NCCL"])
  mlc/cuda/BUILD: |
    cc_library(
        name = "nccl_stub",
        srcs = ["nccl_stub.cc"],
        deps = ["@local_config_nccl//:nccl_headers"],
    )
  mlc/cuda/nccl_stub.cc: |
    int nccl_loaded() { return 0; }
  mlc/service/BUILD: |
    cc_library(
        name = "collectives",
        srcs = ["collectives.cc"],
        deps = ["@local_config_nccl//:nccl"],
    )
  mlc/service/collectives.cc: |
    int replicas() { return 1; }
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
  everything-without-nccl:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //mlc/...
    expect: block
    symptom: no such target '@+local_config_nccl//:nccl_headers'
    names: (?i)nccl
  configured-with-nccl:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      mlc_configure.bazelrc: |
        build --config=cuda
        build --config=nccl
    command: bazel build //mlc/...
    expect: pass
  only-the-service:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //mlc/service/...
    expect: pass
