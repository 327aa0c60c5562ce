about: The default visibility is a package group whose negative entry removes the consumer.
needs:
- bazel-7
files:
  acl/BUILD: |
    package_group(name = "friends", packages = ["//apps/...", "-//apps/labs/..."], includes = [":guests"])
    package_group(name = "guests", packages = ["//tools"])
  core/BUILD: |
    package(default_visibility = ["//acl:friends"])
    cc_library(name = "core", srcs = ["core.c"])
  core/core.c: |
    int core(void) { return 0; }
  apps/labs/demo/BUILD: |
    cc_binary(name = "demo", srcs = ["demo.c"], deps = ["//core"])
  apps/labs/demo/demo.c: |
    int core(void);
    int main(void) { return core(); }
  WORKSPACE: |
    workspace(name = "app")
  .bazelrc: |
    common --noenable_bzlmod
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
  excluded:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //apps/...
    expect: block
    symptom: not visible from
    names: (?i)visib
  exclusion-removed:
    files:
      acl/BUILD: |
        package_group(name = "friends", packages = ["//apps/..."], includes = [":guests"])
        package_group(name = "guests", packages = ["//tools"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //apps/...
    expect: pass
  included-group-admits-it:
    files:
      acl/BUILD: |
        package_group(name = "friends", packages = ["//apps/...", "-//apps/labs/..."], includes = [":guests"])
        package_group(name = "guests", packages = ["//apps/labs/demo"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //apps/...
    expect: pass
