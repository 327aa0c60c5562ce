about: The rc file names the static libc++ archives in BAZEL_LINKLIBS for every Linux build. With gcc and gold as the toolchain they
  are not on the search path. https://github.com/envoyproxy/envoy/issues/12679
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "proxy")
  bazel/BUILD: ''
  bazel/build_system.bzl: |
    def proxy_cc_binary(name, **kwargs):
        native.cc_binary(name = name, copts = ["-Wall", "-Wextra"], linkopts = ["-pthread"], linkstatic = True, **kwargs)
  source/exe/BUILD: |
    load("//bazel:build_system.bzl", "proxy_cc_binary")

    proxy_cc_binary(
        name = "proxy-static",
        srcs = ["main.cc"],
    )
  source/exe/main.cc: |
    int main() { return 0; }
  .bazelrc: |
    common --noenable_bzlmod
    build --enable_platform_specific_config
    build:linux --copt=-fPIC
    build:linux --config=libc++
    build:libc++ --action_env=BAZEL_LINKLIBS=-l%:libc++.a:-l%:libc++abi.a
    build:libc++ --action_env=BAZEL_LINKOPTS=-lm:-pthread
    build:libstdc++ --action_env=BAZEL_LINKLIBS=-l%:libstdc++.a
    build:clang --action_env=CC=/usr/lib/llvm-14/bin/clang
    build:clang --action_env=BAZEL_CXXOPTS=-stdlib=libc++
    build:clang --linkopt=-L/usr/lib/llvm-14/lib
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
  gcc:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //source/exe:proxy-static
    expect: block
    symptom: cannot find .{0,4}libc\+\+(abi)?\.a
    names: libc\+\+|BAZEL_LINKLIBS
  clang:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=clang //source/exe:proxy-static
    expect: pass
  gcc-with-later-override:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=libstdc++ //source/exe:proxy-static
    expect: pass
