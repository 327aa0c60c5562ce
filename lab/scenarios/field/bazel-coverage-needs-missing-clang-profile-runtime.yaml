about: The coverage config instruments with clang 14, whose profile runtime is a separate package that is not installed. https://github.com/envoyproxy/envoy/issues/26913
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
    build:clang --action_env=CC=/usr/lib/llvm-14/bin/clang
    build:clang --linkopt=-fuse-ld=lld
    build:coverage --collect_code_coverage
    build:coverage --instrumentation_filter=//source[/:]
    build:llvm-coverage --config=coverage
    build:llvm-coverage --action_env=BAZEL_USE_LLVM_NATIVE_COVERAGE=1
    build:llvm-coverage --experimental_use_llvm_covmap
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
  runtime-missing:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=clang --config=llvm-coverage //source/exe:proxy-static
    expect: block
    symptom: libclang_rt\.profile
    names: clang_rt|compiler-rt|libclang-rt|profile|coverage
  gcov-instead:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=coverage //source/exe:proxy-static
    expect: pass
  clang-without-coverage:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=clang //source/exe:proxy-static
    expect: pass
