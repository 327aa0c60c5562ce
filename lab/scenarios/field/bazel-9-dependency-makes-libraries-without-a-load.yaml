about: >
  A module that the project depends on creates its libraries in a list comprehension with the built-in
  cc_library, which Bazel 9 has removed.
  https://github.com/googleapis/google-cloud-cpp/issues/16128
needs:
- bazel-7
- bazel-9
files:
  MODULE.bazel: |
    module(name = "uploader")

    bazel_dep(name = "cloud_client", version = "2.0")
    local_path_override(
        module_name = "cloud_client",
        path = "third_party/cloud_client",
    )
  WORKSPACE: |
    workspace(name = "uploader")

    local_repository(
        name = "cloud_client",
        path = "third_party/cloud_client",
    )
  BUILD.bazel: |
    alias(
        name = "client",
        actual = "@cloud_client//:storage",
    )
  third_party/cloud_client/MODULE.bazel: |
    module(name = "cloud_client", version = "2.0")
  third_party/cloud_client/WORKSPACE: |
    workspace(name = "cloud_client")
  third_party/cloud_client/services.bzl: |
    SERVICES = ["queue", "storage"]
  third_party/cloud_client/BUILD.bazel: |
    load(":services.bzl", "SERVICES")

    package(default_visibility = ["//visibility:public"])

    [cc_library(
        name = service,
        hdrs = [service + ".h"],
    ) for service in SERVICES]
  third_party/cloud_client/queue.h: |
    struct Queue {};
  third_party/cloud_client/storage.h: |
    struct Bucket {};
cases:
  bazel-9:
    setup: |
      # Offline: a bazel_tools that needs no module, an empty registry, and no server left behind.
      mkdir -p ~/stub/tools/{genrule,build_defs/repo} && cd ~/stub
      echo 'module(name = "bazel_tools")' > MODULE.bazel
      echo 'platform(name = "host_platform", visibility = ["//visibility:public"])' > tools/BUILD
      echo 'exports_files(["genrule-setup.sh"])' > tools/genrule/BUILD
      echo 'set -e' > tools/genrule/genrule-setup.sh
      touch tools/build_defs/repo/BUILD
      cp "$LAB"/bazel-9/share/bazel/install/*/embedded_tools/tools/build_defs/repo/local.bzl tools/build_defs/repo
      echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
      echo "common --repository_disable_download --registry=file://$HOME/stub" >> ~/.bazelrc
      echo "common --override_repository=bazel_tools=$HOME/stub" >> ~/.bazelrc
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:client
    expect: block
    symptom: rule has been removed from Bazel|name 'cc_library' is not defined
    names: cc_library|rules_cc
  fixed-by-staying-on-7:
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
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:client --noenable_bzlmod
    expect: pass
  name-is-loaded-from-the-dependencys-own-file:
    files:
      third_party/cloud_client/BUILD.bazel: |
        load(":services.bzl", "SERVICES", "cc_library")

        package(default_visibility = ["//visibility:public"])

        [cc_library(
            name = service,
            hdrs = [service + ".h"],
        ) for service in SERVICES]
      third_party/cloud_client/services.bzl: |
        SERVICES = ["queue", "storage"]

        def cc_library(name, hdrs):
            """These libraries are only headers."""
            native.filegroup(name = name, srcs = hdrs)
    setup: |
      # Offline: a bazel_tools that needs no module, an empty registry, and no server left behind.
      mkdir -p ~/stub/tools/{genrule,build_defs/repo} && cd ~/stub
      echo 'module(name = "bazel_tools")' > MODULE.bazel
      echo 'platform(name = "host_platform", visibility = ["//visibility:public"])' > tools/BUILD
      echo 'exports_files(["genrule-setup.sh"])' > tools/genrule/BUILD
      echo 'set -e' > tools/genrule/genrule-setup.sh
      touch tools/build_defs/repo/BUILD
      cp "$LAB"/bazel-9/share/bazel/install/*/embedded_tools/tools/build_defs/repo/local.bzl tools/build_defs/repo
      echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
      echo "common --repository_disable_download --registry=file://$HOME/stub" >> ~/.bazelrc
      echo "common --override_repository=bazel_tools=$HOME/stub" >> ~/.bazelrc
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:client
    expect: pass
