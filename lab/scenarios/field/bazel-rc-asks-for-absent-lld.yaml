about: The Linux part of the rc file makes gcc link with lld, and the machine has no ld.lld where gcc looks for it. https://github.com/lowRISC/opentitan/issues/12448
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "silicon")
  .bazelrc: |
    common --noenable_bzlmod
    build --enable_platform_specific_config
    build:fastlink --linkopt=-fuse-ld=lld
    build:linux --config=fastlink
  host/BUILD: |
    cc_binary(name = "flasher", srcs = ["flasher.c"])
  host/flasher.c: |
    int main(void) { return 0; }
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
  cd "$PROJECT"
cases:
  no-lld:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //host:flasher
    then: bazel-bin/host/flasher
    expect: block
    symptom: cannot find .ld.
    names: lld
  linker-setting-dropped:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --enable_platform_specific_config
        build:fastlink --linkopt=-fuse-ld=lld
        build:linux --copt=-Wall
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //host:flasher
    then: bazel-bin/host/flasher
    expect: pass
  only-for-freebsd:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --enable_platform_specific_config
        build:fastlink --linkopt=-fuse-ld=lld
        build:freebsd --config=fastlink
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //host:flasher
    then: bazel-bin/host/flasher
    expect: pass
  later-linkopt-wins:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --linkopt=-fuse-ld=gold //host:flasher
    then: bazel-bin/host/flasher
    expect: pass
