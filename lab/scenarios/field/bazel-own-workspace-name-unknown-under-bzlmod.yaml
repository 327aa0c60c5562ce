about: A macro refers to the project by the name that WORKSPACE gives it. A Bazel that no longer reads WORKSPACE knows no repository
  of that name. https://github.com/google-ai-edge/mediapipe/issues/5928
needs:
- bazel-7
- bazel-9
files:
  WORKSPACE: |
    workspace(name = "pipe")
  MODULE.bazel: |
    # Dependencies have not been moved here yet.
  .bazelrc: |
    build --jobs 128
    build --verbose_failures
  pipe/BUILD: |
    config_setting(
        name = "disable_gpu",
        define_values = {"PIPE_DISABLE_GPU": "1"},
        visibility = ["//visibility:public"],
    )
  pipe/graph.bzl: |
    def pipe_graph(name, src):
        native.genrule(
            name = name,
            srcs = [src],
            outs = [name + ".binarypb"],
            cmd = select({
                "@pipe//pipe:disable_gpu": "grep -v gpu $< > $@",
                "//conditions:default": "cp $< $@",
            }),
        )
  pipe/examples/hello/BUILD: |
    load("//pipe:graph.bzl", "pipe_graph")

    pipe_graph(
        name = "graph",
        src = "hello.pbtxt",
    )
  pipe/examples/hello/hello.pbtxt: |
    input_stream: "in"
cases:
  new-bazel:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    setup: |
      # Offline: a bazel_tools that needs no module, an empty registry, and no server left behind.
      mkdir -p ~/stub/tools/{genrule,build_defs/repo} && cd ~/stub
      echo 'module(name = "bazel_tools")' > MODULE.bazel
      echo 'platform(name = "host_platform", visibility = ["//visibility:public"])' > tools/BUILD
      echo 'exports_files(["genrule-setup.sh"])' > tools/genrule/BUILD
      echo 'set -e' > tools/genrule/genrule-setup.sh
      touch tools/build_defs/repo/BUILD
      cp "$LAB"/bazel-9/share/bazel/install/*/embedded_tools/tools/build_defs/repo/local.bzl tools/build_defs/repo
      echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
      echo "common --repository_disable_download --registry=file://$HOME/stub" >> ~/.bazelrc
      echo "common --override_repository=bazel_tools=$HOME/stub" >> ~/.bazelrc
    command: bazel build --define PIPE_DISABLE_GPU=1 //pipe/examples/hello:graph
    expect: block
    symptom: No repository visible as '@pipe'
    names: '@pipe|WORKSPACE|MODULE\.bazel|bzlmod'
  older-bazel:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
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
    command: bazel build --noenable_bzlmod --define PIPE_DISABLE_GPU=1 //pipe/examples/hello:graph
    expect: pass
  module-has-the-name:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    files:
      MODULE.bazel: |
        module(name = "pipe")
    setup: |
      # Offline: a bazel_tools that needs no module, an empty registry, and no server left behind.
      mkdir -p ~/stub/tools/{genrule,build_defs/repo} && cd ~/stub
      echo 'module(name = "bazel_tools")' > MODULE.bazel
      echo 'platform(name = "host_platform", visibility = ["//visibility:public"])' > tools/BUILD
      echo 'exports_files(["genrule-setup.sh"])' > tools/genrule/BUILD
      echo 'set -e' > tools/genrule/genrule-setup.sh
      touch tools/build_defs/repo/BUILD
      cp "$LAB"/bazel-9/share/bazel/install/*/embedded_tools/tools/build_defs/repo/local.bzl tools/build_defs/repo
      echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
      echo "common --repository_disable_download --registry=file://$HOME/stub" >> ~/.bazelrc
      echo "common --override_repository=bazel_tools=$HOME/stub" >> ~/.bazelrc
    command: bazel build --define PIPE_DISABLE_GPU=1 //pipe/examples/hello:graph
    expect: pass
