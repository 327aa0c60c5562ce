about: Another repository's macro has declared the repository, so maybe() leaves out the fallback whose folder is absent.
needs:
- bazel-7
files:
  WORKSPACE: |
    local_repository(name = "house", path = "third_party/house")
    load("@house//:defs.bzl", "deps")

    load("@bazel_tools//tools/build_defs/repo:utils.bzl","maybe")
    deps()
    maybe(local_repository,name="z",path="../z")
  .bazelrc: |
    common --noenable_bzlmod
  third_party/house/WORKSPACE: ''
  third_party/house/BUILD: ''
  third_party/house/defs.bzl: |
    def deps():
        native.new_local_repository(name="z",path="z",build_file_content="cc_library(name='z',visibility=['//visibility:public'])")
  BUILD: |
    cc_binary(name="app",srcs=["main.cc"],deps=["@z"])
  main.cc: |
    int main() {}
  z/a: ''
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
  fallback:
    command: bazel build //:app
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
