about: A common line of the rc file holds a flag that came in a later Bazel than the installed one (a flag of Bazel 8 stands in for
  the reported one). https://github.com/tensorflow/tensorflow/issues/39948
needs:
- bazel-7
- bazel-9
files:
  WORKSPACE: |
    workspace(name = "org_ml")
  MODULE.bazel: |
    module(name = "org_ml")
  .bazelrc: |
    common --noenable_bzlmod
    build --define=framework_shared_object=true
    build -c opt
    build --enable_platform_specific_config
    build:linux --cxxopt=-std=c++17
    common --repo_contents_cache=
    try-import %workspace%/.ml_configure.bazelrc
  .ml_configure.bazelrc: |
    build --action_env PYTHON_BIN_PATH="/usr/bin/python3"
    build:opt --copt=-Wno-sign-compare
  tools/pip_package/BUILD: |
    genrule(
        name = "version",
        outs = ["version.txt"],
        cmd = "echo 2.2 > $@",
    )
cases:
  old-bazel:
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
    command: bazel build --config=opt //tools/pip_package:version
    expect: block
    symptom: '[Uu]nrecognized option: --repo_contents_cache'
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
    command: bazel build --config=opt //tools/pip_package:version
    expect: pass
  flag-in-unused-config:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --define=framework_shared_object=true
        build -c opt
        build --enable_platform_specific_config
        build:linux --cxxopt=-std=c++17
        common:rbe --repo_contents_cache=
        try-import %workspace%/.ml_configure.bazelrc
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
    command: bazel build --config=opt //tools/pip_package:version
    expect: pass
