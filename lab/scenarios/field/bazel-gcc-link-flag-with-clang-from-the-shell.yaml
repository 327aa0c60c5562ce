about: The shell's profile exports CC as clang, while the build's link options include one that only gcc's driver knows. In the report
  Bazel's own toolchain of the day added it; here the rc file does. https://github.com/RobotLocomotion/drake/issues/4752
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "robots")
  .bazelrc: |
    common --noenable_bzlmod
    import %workspace%/tools/cc.rc
  tools/cc.rc: |
    build --linkopt=-Wl,-z,relro
    build --linkopt=-pass-exit-codes
  BUILD: |
    cc_binary(
        name = "server",
        srcs = ["server.cc"],
    )
  server.cc: |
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
cases:
  clang-exported:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: clang-14
      CXX: clang++-14
    command: bazel build //:server
    expect: block
    symptom: (unsupported option|unknown argument).*-pass-exit-codes
    names: pass-exit-codes
  gcc-exported:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: gcc-11
      CXX: g++-11
    command: bazel build //:server
    expect: pass
  only-cxx-is-clang:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CXX: clang++-14
    command: bazel build //:server
    expect: pass
