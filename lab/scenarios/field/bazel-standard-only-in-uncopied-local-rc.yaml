about: The language standard is set only in a local rc file that each user is meant to copy from an example. Without
  it Bazel's default standard applies, and the sources need C++17. https://github.com/robinlinden/hastur/issues/11
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")
  app/BUILD: |
    cc_binary(
        name = "app",
        srcs = ["main.cc"],
    )
  app/main.cc: |
    #include <string_view>
    int main() { std::string_view rule = "p {}"; return rule.empty(); }
  .bazelrc: |
    common --noenable_bzlmod
    build:gcc --cxxopt=-std=c++17
    try-import %workspace%/.bazelrc.local
  .bazelrc.local.example: |
    build --config=gcc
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
  example-not-copied:
    command: bazel build //app
    then: bazel-bin/app/app
    expect: block
    symptom: string_view. is not a member of
    names: c\+\+ ?17|string_view
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  fixed:
    setup: |
      cp .bazelrc.local.example .bazelrc.local
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  standard-from-the-environment:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_CXXOPTS: -std=c++17
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
