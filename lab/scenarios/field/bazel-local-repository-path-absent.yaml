about: A workspace macro wraps an SDK at a fixed absolute path as a local repository. The machine has no such folder, and
  the requested target depends on it. https://github.com/pytorch/pytorch/issues/86194
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "tensorlib")
    load("//third_party:repos.bzl", "system_repositories")
    system_repositories()
  .bazelrc: |
    common --noenable_bzlmod
  third_party/BUILD: |
    exports_files(["accel.BUILD"])
  third_party/accel.BUILD: |
    filegroup(name = "headers", srcs = ["include/accel.h"], visibility = ["//visibility:public"])
  third_party/repos.bzl: |
    def system_repositories():
        native.new_local_repository(
            name = "accel",
            path = "/opt/accel-sdk-11",
            build_file = "@//third_party:accel.BUILD",
        )
  runtime/core.h: |
    int core(void);
  runtime/BUILD: |
    config_setting(name = "with_accel", define_values = {"accel": "on"})
    filegroup(name = "cpu", srcs = ["core.h"])
    filegroup(name = "device", srcs = ["@accel//:headers"])
    filegroup(name = "bundle", srcs = [":cpu", ":device"])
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
  cd "$PROJECT"
cases:
  sdk-absent:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //runtime:bundle
    expect: block
    symptom: /opt/accel-sdk-11
    names: accel
  path-corrected:
    files:
      third_party/repos.bzl: |
        def system_repositories():
            native.new_local_repository(
                name = "accel",
                path = "sdk/accel",
                build_file = "@//third_party:accel.BUILD",
            )
      sdk/accel/include/accel.h: |
        int accel(void);
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //runtime:bundle
    expect: pass
  target-does-not-use-it:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //runtime:cpu
    expect: pass
    may_warn: true
  behind-a-select-not-taken:
    files:
      runtime/BUILD: |
        config_setting(name = "with_accel", define_values = {"accel": "on"})
        filegroup(name = "cpu", srcs = ["core.h"])
        filegroup(name = "device", srcs = select({":with_accel": ["@accel//:headers"], "//conditions:default": []}))
        filegroup(name = "bundle", srcs = [":cpu", ":device"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //runtime:bundle
    expect: pass
    may_warn: true
