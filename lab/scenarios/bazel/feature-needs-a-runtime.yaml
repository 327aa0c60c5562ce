about: A feature of Bazel's toolchain, or coverage, links a runtime that this clang lacks.
needs:
- debian
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(name = "app", srcs = ["app.c"])
    cc_library(name = "part", srcs = ["app.c"], linkstatic = True)
  app.c: |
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
  sanitizer:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --repo_env=CC=clang-16 --features=asan //:app
    expect: block
    symptom: libclang_rt.asan
    names: libclang-rt
  coverage:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --repo_env=CC=clang-16 --collect_code_coverage //:app
    expect: block
    symptom: libclang_rt.profile
    names: profile|coverage
  gcc-has-it:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --features=asan //:app
    expect: pass
  turned-off-again:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --repo_env=CC=clang-16 --features=asan --features=-asan //:app
    expect: pass
  package-turns-it-off:
    files:
      BUILD: |
        package(features = ["-asan"])
        cc_binary(name = "app", srcs = ["app.c"])
        cc_library(name = "part", srcs = ["app.c"], linkstatic = True)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --repo_env=CC=clang-16 --features=asan //:app
    expect: pass
  nothing-is-linked:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --repo_env=CC=clang-16 --features=asan //:part
    expect: pass
  coverage-turned-off:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --repo_env=CC=clang-16 --collect_code_coverage --nocollect_code_coverage //:app
    expect: pass
