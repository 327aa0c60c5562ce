about: WORKSPACE has predeclared names in capitals and with underscores, which other files lack.
needs:
- bazel-6
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  main.cc: |
    int main() {}
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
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
  workspace-dir-on-6:
    files:
      WORKSPACE: |
        new_local_repository(name = "d", path = __workspace_dir__ + "/third/d", build_file = "d.BUILD")
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["@d"])
      d.BUILD: |
        cc_library(name = "d", visibility = ["//visibility:public"])
      third/d/x: ''
    setup: |
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:app
    expect: pass
  workspace-dir-on-7:
    files:
      WORKSPACE: |
        new_local_repository(name = "d", path = __workspace_dir__ + "/third/d", build_file = "//:d.BUILD")
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["@d"])
      d.BUILD: |
        cc_library(name = "d", visibility = ["//visibility:public"])
      third/d/x: ''
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  other-names:
    files:
      WORKSPACE: |
        print(__embedded_dir__, DEFAULT_SYSTEM_JAVABASE)
    setup: |
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:app
    expect: pass
  in-a-build-file:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"])
        print(__workspace_dir__)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: is not defined
    names: __workspace_dir__
