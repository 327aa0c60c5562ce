about: A flag uses $(NAME) as a shell would, and Bazel takes it for a Make variable.
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  main.cc: |
    int main() {}
  api.h: ''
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
  only-exported:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], copts = ["-I$(SDK)/include"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      SDK: sdk
    command: bazel build //:app
    expect: block
    symptom: \$\(SDK\) not defined
    names: SDK
  defined:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], copts = ["-I$(SDK)/include"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app --define=SDK=sdk
    expect: pass
  defined-as-a-bad-flag:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], copts = ["$(TUNE)"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app --define=TUNE=-fslp-vectorize
    expect: block
    symptom: unrecognized command-line
    names: slp-vectorize
  bazels-own:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], copts = ["-I$(GENDIR)/include", "-DA=$$(SDK)"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  a-command:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], linkopts = ["$(pkg-config --libs zlib)"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: pkg-config|--libs
    names: pkg-config
  a-command-that-nothing-gets:
    files:
      BUILD: |
        cc_library(name = "app", hdrs = ["api.h"], copts = ["$(pkg-config --cflags zlib)"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
