about: A select() has a branch for one value of the workspace's own constraint, and no default.
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  main.cc: |
    int main() {}
  api.h: ''
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"], defines = select({"//machines:cuda": ["CUDA"]}))
  machines/BUILD: |
    package(default_visibility = ["//visibility:public"])
    constraint_setting(name = "gpu")
    constraint_value(name = "cuda", constraint_setting = ":gpu")
    constraint_value(name = "rocm", constraint_setting = ":gpu")
    platform(name = "nvidia", constraint_values = [":cuda"], parents = ["@local_config_platform//:host"])
    platform(name = "amd", constraint_values = [":rocm"], parents = [":nvidia"])
    platform(name = "inherits", parents = [":nvidia"])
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
  no-platform:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: doesn't match this configuration
    names: select
  child-overrides-it:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app --platforms=//machines:amd
    expect: block
    symptom: doesn't match this configuration
    names: select
  named:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app --platforms=//machines:nvidia
    expect: pass
  inherited:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app --platforms=//machines:inherits
    expect: pass
  the-default-value:
    files:
      machines/BUILD: |
        package(default_visibility = ["//visibility:public"])
        constraint_setting(name = "gpu", default_constraint_value = ":cuda")
        constraint_value(name = "cuda", constraint_setting = ":gpu")
        constraint_value(name = "rocm", constraint_setting = ":gpu")
        platform(name = "nvidia", constraint_values = [":cuda"], parents = ["@local_config_platform//:host"])
        platform(name = "amd", constraint_values = [":rocm"], parents = [":nvidia"])
        platform(name = "inherits", parents = [":nvidia"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
