about: Another repository's macro is called cc_library or cc_binary, and declares more than the one target.
needs:
- bazel-7
files:
  WORKSPACE: |
    local_repository(name = "house", path = "third_party/house")
  .bazelrc: |
    common --noenable_bzlmod
  third_party/house/WORKSPACE: ''
  third_party/house/BUILD: ''
  main.cc: |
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
  extra-target:
    files:
      third_party/house/defs.bzl: |
        def cc_library(name, **kwargs):
            native.cc_library(name = name, **kwargs)
            native.cc_library(name = name + "_headers", hdrs = kwargs.get("hdrs", []))
      BUILD: |
        load("@house//:defs.bzl", "cc_library")

        cc_library(name = "core", srcs = ["lib.cc"])

        cc_binary(name = "app", srcs = ["main.cc"], deps = [":core_headers"])
      lib.cc: |
        int lib() { return 0; }
    command: bazel build //:app
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
  extra-file:
    files:
      third_party/house/defs.bzl: |
        def cc_binary(name,srcs):
            native.genrule(name="g",outs=["v.cc"],cmd="touch $@")
            native.cc_binary(name=name,srcs=srcs+["v.cc"])
      BUILD: |
        load("@house//:defs.bzl", "cc_binary")

        cc_binary(name="app",srcs=["main.cc"])
        genrule(name="s",srcs=["v.cc"],outs=["o"],cmd="touch $@")
    command: bazel build //:all
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
