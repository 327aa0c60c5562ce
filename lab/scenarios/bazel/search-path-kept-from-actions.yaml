about: A library is found through a variable of the shell that Bazel does not give its actions.
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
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
  mkdir ~/sdk && touch ~/sdk/sdk.h && ar rcs ~/sdk/libsdk.a
cases:
  library-path:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], linkopts = ["-lsdk"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      LIBRARY_PATH: $HOME/sdk
    command: bazel build //:app
    expect: block
    symptom: -lsdk
    names: action_env=LIBRARY_PATH
  library-path-passed:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], linkopts = ["-lsdk"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      LIBRARY_PATH: $HOME/sdk
    command: bazel build --action_env=LIBRARY_PATH //:app
    expect: pass
  cpath:
    files:
      main.cc: |
        #include <sdk.h>
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CPATH: $HOME/sdk
    command: bazel build //:app
    expect: block
    symptom: No such file
    names: action_env=CPATH
  cpath-passed:
    files:
      main.cc: |
        #include <sdk.h>
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CPATH: $HOME/sdk
    command: bazel build --action_env=CPATH //:app
    expect: pass
  cplus-include-path:
    files:
      main.cc: |
        #include <sdk.h>
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CPLUS_INCLUDE_PATH: $HOME/sdk
    command: bazel build //:app
    expect: pass
