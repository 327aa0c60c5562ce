about: CC is exported with a mistyped Clang version, so the C++ toolchain cannot be configured. https://github.com/bazelbuild/bazel/issues/2761
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "robot")
  .bazelrc: |
    common --noenable_bzlmod
    build -c opt
    try-import %workspace%/user.bazelrc
  common/BUILD: |
    cc_binary(
        name = "solver",
        srcs = ["solver.cc"],
    )
  common/solver.cc: |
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
  typo:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: clang-41
    command: bazel build //common:solver
    expect: block
    symptom: Cannot find gcc or CC \(clang-41\)
    names: clang-41|\bCC\b
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: clang-14
    command: bazel build //common:solver
    expect: pass
  typo-only-in-cxx:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: clang-14
      CXX: clang++-41
    command: bazel build //common:solver
    expect: pass
