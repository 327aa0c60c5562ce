about: The requested binary depends, through an alias, on a library that needs a constraint which the host platform lacks.
  (Unlisted kind.)
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "proj")
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    constraint_setting(name = "accelerator")

    constraint_value(name = "npu", constraint_setting = ":accelerator")

    cc_library(name = "npu_backend", target_compatible_with = [":npu"])

    cc_library(name = "cpu_backend")

    alias(name = "backend", actual = ":npu_backend")

    cc_binary(name = "infer", srcs = ["infer.c"], deps = [":backend"])
  infer.c: |
    int main() { return 0; }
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
  named:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:infer
    expect: block
    symptom: is incompatible and cannot be built
    names: (?i)compatible|npu
  cpu-backend:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      BUILD: |
        constraint_setting(name = "accelerator")

        constraint_value(name = "npu", constraint_setting = ":accelerator")

        cc_library(name = "npu_backend", target_compatible_with = [":npu"])

        cc_library(name = "cpu_backend")

        alias(name = "backend", actual = ":cpu_backend")

        cc_binary(name = "infer", srcs = ["infer.c"], deps = [":backend"])
    command: bazel build //:infer
    expect: pass
  wildcard-skips-it:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: pass
    may_warn: true
