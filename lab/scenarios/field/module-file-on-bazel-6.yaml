about: >
  The project declares its dependencies only in MODULE.bazel, which Bazel 6 does not read unless it is told to.
  After https://github.com/kiron1/bazel-compile-commands/issues/49
needs: [bazel-6]
files:
  WORKSPACE: ''
  MODULE.bazel: |
    module(name = "commands")

    bazel_dep(name = "packaging", version = "1.0", repo_name = "build_packaging")
    local_path_override(module_name = "packaging", path = "third_party/packaging")
  third_party/packaging/WORKSPACE: ''
  third_party/packaging/MODULE.bazel: |
    module(name = "packaging", version = "1.0")
  third_party/packaging/BUILD: ''
  third_party/packaging/bundle.bzl: |
    def bundle(name, srcs):
        native.filegroup(name = name, srcs = srcs)
  tool/BUILD: |
    load("@build_packaging//:bundle.bzl", "bundle")

    bundle(name = "tool", srcs = ["tool.txt"])
  tool/tool.txt: ''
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
  printf "common --override_repository=rules_%s=$HOME/stub\n" cc python java >> ~/.bazelrc
cases:
  module-file-not-read:
    env: &bazel {PATH: "$LAB/bazel-6/bin:$PATH"}
    command: bazel build //tool
    expect: block
    symptom: Repository '@build_packaging' is not defined
    names: bzlmod|MODULE\.bazel
  declared-in-both:
    files:
      WORKSPACE: |
        local_repository(name = "build_packaging", path = "third_party/packaging")
    env: *bazel
    command: bazel build //tool
    expect: pass
