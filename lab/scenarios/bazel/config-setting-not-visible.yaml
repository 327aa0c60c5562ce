about: A select() asks about a config_setting that is hidden from its package.
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"], copts = ["-Wall"] + select({"//config:fast": ["-O3"], "//conditions:default": []}))
    filegroup(name = "other")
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
  private:
    files:
      config/BUILD: |
        config_setting(name = "fast", values = {"compilation_mode": "opt"}, visibility = ["//visibility:private"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: is not visible
    names: __pkg__
  fixed:
    files:
      config/BUILD: |
        config_setting(name = "fast", values = {"compilation_mode": "opt"}, visibility = ["//:__pkg__"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  only-the-default-is-private:
    files:
      config/BUILD: |
        package(default_visibility = ["//visibility:private"])
        config_setting(name = "fast", values = {"compilation_mode": "opt"})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  another-target:
    files:
      config/BUILD: |
        config_setting(name = "fast", values = {"compilation_mode": "opt"}, visibility = ["//visibility:private"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:other
    expect: pass
