about: nocopts or a feature takes a flag away, or keeps it whole.
needs:
- bazel-6
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  main.cc: |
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
  kept:
    files:
      main.cc: |
        int main() { try { throw 1; } catch (int) {} }
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"])
    setup: |
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build --copt=-fno-exceptions //:app
    expect: block
    symptom: exception handling disabled
    names: fno-exceptions
  nocopts:
    files:
      main.cc: |
        int main() { try { throw 1; } catch (int) {} }
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], nocopts = "-fno-exceptions")
    setup: |
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build --noincompatible_disable_nocopts --copt=-fno-exceptions //:app
    expect: pass
  default-flags-off:
    files:
      main.cc: |
        int main() { int unused; }
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], copts = ["-Werror"], features = ["-default_compile_flags"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  not-split:
    files:
      BUILD: |
        package(features = ["no_copts_tokenization"])
        cc_binary(name = "app", srcs = ["main.cc"], copts = ["-DFLAGS=-O2 -fno-such-flag"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
