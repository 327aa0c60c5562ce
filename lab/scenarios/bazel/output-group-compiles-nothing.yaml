about: A filegroup takes an empty output group of a library, so nothing is compiled and the dependency's header is not generated.
needs:
- bazel-7
- debian
cases:
  filegroup-takes-another-output-group:
    files:
      WORKSPACE: |
        workspace(name = "proj")
      .bazelrc: |
        common --noenable_bzlmod
      main.c: |
        int main(void) { return 0; }
      BUILD: |
        genrule(name = "gen", outs = ["g.h"], cmd = "flatc23 > $@")
        cc_library(name = "h", hdrs = ["g.h"])
        cc_library(name = "l", srcs = ["main.c"], deps = [":h"])
        filegroup(name = "app", srcs = [":l"], output_group = "nothing")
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
    command: bazel build //:app
    expect: pass
    may_warn: true
