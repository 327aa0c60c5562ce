about: The clang config links with -fuse-ld=lld, but the chosen Clang finds no ld.lld beside it or on PATH. https://github.com/envoyproxy/nighthawk/issues/832
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "loadgen")
  .bazelrc: |
    common --noenable_bzlmod
    build:clang --action_env=CC=clang-16 --action_env=CXX=clang++-16
    build:clang --linkopt=-fuse-ld=lld
  client/BUILD: |
    cc_binary(
        name = "client",
        srcs = ["main.cc"],
    )
  client/main.cc: |
    int main() { return 0; }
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
  no-lld:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=clang //client
    expect: block
    symptom: invalid linker name in argument '-fuse-ld=lld'
    names: lld|linker
  lld-on-path:
    env:
      PATH: $LAB/bazel-7/bin:$HOME/bin:$PATH
    setup: mkdir ~/bin && ln -s /usr/bin/ld.lld-14 ~/bin/ld.lld
    command: bazel build --config=clang //client
    expect: pass
  clang-with-its-own-lld:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build:clang --action_env=CC=clang-14 --action_env=CXX=clang++-14
        build:clang --linkopt=-fuse-ld=lld
    command: bazel build --config=clang //client
    expect: pass
