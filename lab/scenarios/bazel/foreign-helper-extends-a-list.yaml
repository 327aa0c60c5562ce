about: Another repository's function appends to the list that it is given.
needs:
- bazel-7
files:
  WORKSPACE: |
    local_repository(name = "house", path = "third_party/house")
  .bazelrc: |
    common --noenable_bzlmod
  third_party/house/WORKSPACE: ''
  third_party/house/BUILD: ''
  third_party/house/defs.bzl: |
    def add(l):
        l.append("-DOK")
  BUILD: |
    load("@house//:defs.bzl", "add")

    C=[]
    add(C)
    cc_binary(name="app",srcs=["main.cc"],copts=C)
  main.cc: |
    #ifndef OK
    #error no
    #endif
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
  append:
    command: bazel build //:app
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
