about: The detected toolchain groups objects with --start-lib, and the linker that really runs (Apple's in the report, bfd
  by the rc file here) does not know that option. https://github.com/bazelbuild/bazel/issues/2620
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "main")
  .bazelrc: |
    common --noenable_bzlmod
    build --linkopt=-fuse-ld=bfd
  BUILD: |
    cc_library(
        name = "util",
        srcs = ["util.cc"],
    )

    cc_binary(
        name = "client",
        srcs = ["client.cc"],
        deps = [":util"],
    )
  util.cc: |
    int util() { return 0; }
  client.cc: |
    int util();
    int main() { return util(); }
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
  bfd:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:client
    then: bazel-bin/client
    expect: block
    symptom: start-lib
    names: start.(end.)?lib|bfd
  fixed:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --linkopt=-fuse-ld=gold
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:client
    then: bazel-bin/client
    expect: pass
  bfd-without-start-lib:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --linkopt=-fuse-ld=bfd
        build --features=-supports_start_end_lib
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:client
    then: bazel-bin/client
    expect: pass
  in-linkopts:
    files:
      .bazelrc: |
        common --noenable_bzlmod
      BUILD: |
        cc_library(name = "util", srcs = ["util.cc"], linkopts = ["-fuse-ld=bfd"])
        cc_binary(name = "client", srcs = ["client.cc"], deps = [":util"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:client
    expect: block
    symptom: start-lib
    names: nostart_end_lib
  archives-asked-for:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:client --nostart_end_lib
    expect: pass
  always-linked:
    files:
      BUILD: |
        cc_library(name = "util", srcs = ["util.cc"], alwayslink = True)
        cc_binary(name = "client", srcs = ["client.cc"], deps = [":util"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:client
    expect: pass
  package-opts-out:
    files:
      BUILD: |
        package(features = ["-supports_start_end_lib"])
        cc_library(name = "util", srcs = ["util.cc"])
        cc_binary(name = "client", srcs = ["client.cc"], deps = [":util"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:client
    expect: pass
  test-links-shared-libraries:
    files:
      BUILD: |
        cc_library(name = "util", srcs = ["util.cc"])
        cc_test(name = "client", srcs = ["client.cc"], deps = [":util"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:client
    expect: pass
  overruled:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:client --linkopt=-fuse-ld=gold
    expect: pass
