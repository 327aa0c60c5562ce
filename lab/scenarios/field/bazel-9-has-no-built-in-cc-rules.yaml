about: The BUILD files call cc_library without loading it. Bazel 9 no longer has the C++ rules built in. https://github.com/alibaba/async_simple/pull/452
needs:
- bazel-7
- bazel-9
files:
  MODULE.bazel: |
    module(name = "futures", version = "1.4")
  WORKSPACE: |
    workspace(name = "futures")
  .bazelrc: |
    build --verbose_failures
  bazel/BUILD: ''
  bazel/copts.bzl: |
    FUTURES_COPTS = ["-std=c++17", "-Wall"]
  futures/BUILD: |
    load("//bazel:copts.bzl", "FUTURES_COPTS")

    cc_library(
        name = "futures",
        srcs = ["promise.cc"],
        copts = FUTURES_COPTS,
        visibility = ["//visibility:public"],
    )
  futures/promise.cc: |
    bool Ready(int state) { return state == 2; }
  docs/BUILD: |
    genrule(
        name = "index",
        srcs = ["intro.md"],
        outs = ["index.md"],
        cmd = "cp $< $@",
    )
  docs/intro.md: |
    Small futures.
cases:
  bazel-9:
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
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //futures
    expect: block
    symptom: has been removed from Bazel|'cc_library' is not defined
    names: cc_library|rules_cc
  bazel-7:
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
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --noenable_bzlmod //futures
    expect: pass
  bazel-9-and-a-package-without-cc-rules:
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
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //docs:index
    expect: pass
