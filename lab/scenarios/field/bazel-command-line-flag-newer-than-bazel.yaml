about: The project's documented command has a flag that arrived in a later Bazel than the one installed. https://github.com/bazelbuild/bazel/issues/20247
needs:
- bazel-7
- bazel-9
files:
  WORKSPACE: |
    workspace(name = "variants")
  MODULE.bazel: |
    module(name = "variants")
  caller/BUILD: |
    genrule(
        name = "tables",
        srcs = ["tables.c"],
        outs = ["tables.o"],
        cmd = "gcc -c $< -o $@",
    )
  caller/tables.c: |
    const int ploidy = 2;
cases:
  bazel-too-old:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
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
    command: bazel build -c opt --copt=-march=corei7 --copt=-Wno-sign-compare --repo_contents_cache= caller/...
    expect: block
    symptom: 'Unrecognized option: --repo_contents_cache'
    names: repo_contents_cache
  bazel-upgraded:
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
    command: bazel build -c opt --copt=-march=corei7 --copt=-Wno-sign-compare --repo_contents_cache= caller/...
    expect: pass
  similar-older-flag:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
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
    command: bazel build -c opt --copt=-march=corei7 --copt=-Wno-sign-compare --repository_cache= caller/...
    expect: pass
