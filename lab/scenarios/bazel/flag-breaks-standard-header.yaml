about: A define of the target makes the C library's headers refuse to compile.
needs: [bazel-7]
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  main.c: |
    #include <time.h>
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
  time-bits-alone:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.c"], local_defines = ["_TIME_BITS=64"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: _TIME_BITS=64 is allowed only with
    names: _TIME_BITS
  fixed:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.c"], local_defines = ["_TIME_BITS=64", "_FILE_OFFSET_BITS=64"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  dependency-gives-the-other:
    files:
      BUILD: |
        cc_library(name = "large", defines = ["_FILE_OFFSET_BITS=64"])
        cc_binary(name = "app", srcs = ["main.c"], local_defines = ["_TIME_BITS=64"], deps = [":large"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  namesake-stays-out-of-the-sandbox:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.c"], copts = ["-Icompat"])
      compat/features.h: |
        #error not the C library's
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
