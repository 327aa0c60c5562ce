about: The auto-configured Clang toolchain names its linker by path. For a bare-metal target triple Clang links
  through gcc, which does not take a path in -fuse-ld. https://github.com/bazelbuild/bazel/issues/26214
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "hello")
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(
        name = "hello",
        srcs = ["hello.c"],
        copts = ["--target=x86_64-unknown-elf"],
        linkopts = ["--target=x86_64-unknown-elf"],
    )
  hello.c: |
    int puts(const char*);
    int main(void) { puts("hi"); return 0; }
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
  bare-metal-triple:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: /usr/lib/llvm-14/bin/clang
    command: bazel build //:hello
    expect: block
    symptom: unrecognized command.line option .{1,3}-fuse-ld=/
    names: fuse-ld|unknown-elf|--target
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: /usr/lib/llvm-14/bin/clang
    files:
      BUILD: |
        cc_binary(
            name = "hello",
            srcs = ["hello.c"],
            copts = ["--target=x86_64-linux-gnu"],
            linkopts = ["--target=x86_64-linux-gnu"],
        )
    command: bazel build //:hello
    then: bazel-bin/hello
    expect: pass
  triple-for-compiling-only:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: /usr/lib/llvm-14/bin/clang
    files:
      BUILD: |
        cc_binary(
            name = "hello",
            srcs = ["hello.c"],
            copts = ["--target=x86_64-unknown-elf", "-fPIC"],
        )
    command: bazel build //:hello
    then: bazel-bin/hello
    expect: pass
