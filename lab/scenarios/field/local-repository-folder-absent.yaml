about: >
  A dependency is a folder of the developers' container, which this machine lacks.
  After https://github.com/ApolloAuto/apollo/issues/12804
needs: [bazel-7]
files:
  WORKSPACE: |
    workspace(name = "driving")

    load("//tools:workspace.bzl", "repositories")

    repositories()
  .bazelrc: |
    common --noenable_bzlmod
  tools/BUILD: ''
  tools/workspace.bzl: |
    load("//third_party/vision:workspace.bzl", vision = "repo")

    def repositories():
        vision()
  third_party/vision/BUILD: ''
  third_party/vision/workspace.bzl: |
    def clean_dep(dep):
        return str(Label(dep))

    def repo():
        native.new_local_repository(
            name = "vision",
            build_file = clean_dep("//third_party/vision:vision.BUILD"),
            path = "/opt/driving/sysroot/include/vision4",
        )
  third_party/vision/vision.BUILD: |
    cc_library(name = "core", includes = ["."], visibility = ["//visibility:public"])
  modules/BUILD: |
    cc_library(name = "camera", srcs = ["unit.cc"], deps = ["@vision//:core"])

    cc_library(name = "planning", srcs = ["unit.cc"])
  modules/unit.cc: |
    int unit() { return 0; }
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
  folder-absent:
    env: &bazel {PATH: "$LAB/bazel-7/bin:$PATH"}
    command: bazel build //modules/...
    expect: block
    symptom: does not exist
    names: /opt/driving/sysroot/include/vision4
  target-that-does-not-use-it:
    env: *bazel
    command: bazel build //modules:planning
    expect: pass
