about: A middleware module splits its MODULE.bazel with include(). It builds on its own, but only the root module may do that,
  so a project that depends on it fails. https://github.com/eclipse-score/communication/issues/79
needs:
- bazel-7
files:
  MODULE.bazel: |
    module(name = "gateway")

    bazel_dep(name = "transport", version = "0.1")
    local_path_override(
        module_name = "transport",
        path = "vendor/transport",
    )
  .bazelignore: |
    vendor
  BUILD: |
    filegroup(
        name = "sdk",
        srcs = ["@transport//:headers"],
    )
  vendor/transport/MODULE.bazel: |
    module(name = "transport", version = "0.1")

    include("//deps:tools.MODULE.bazel")
  vendor/transport/deps/BUILD: ''
  vendor/transport/deps/tools.MODULE.bazel: |
    LINTER_VERSION = "1.2"
  vendor/transport/BUILD: |
    filegroup(
        name = "headers",
        srcs = ["proxy.h"],
        visibility = ["//visibility:public"],
    )
  vendor/transport/proxy.h: |
    struct Proxy {};
setup: |
  # Offline: a bazel_tools that needs no module, an empty registry, and no server left behind.
  mkdir -p ~/stub/tools && cd ~/stub
  touch WORKSPACE
  echo 'module(name = "bazel_tools")' > MODULE.bazel
  echo 'platform(name = "host_platform", visibility = ["//visibility:public"])' > tools/BUILD
  echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
  echo "common --experimental_repository_disable_download --registry=file://$HOME/stub --noenable_workspace" >> ~/.bazelrc
  echo "common --override_repository=bazel_tools=$HOME/stub" >> ~/.bazelrc
  mkdir ~/platforms && cp -r "$LAB"/bazel-7/share/bazel/install/*/platforms/. ~/platforms
  echo 'module(name = "platforms")' > ~/platforms/MODULE.bazel
  echo "common --override_module=platforms=$HOME/platforms" >> ~/.bazelrc
cases:
  as-a-dependency:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:sdk
    expect: block
    symptom: can only be used in the root module
    names: include\(|\binclude\b.*(root|MODULE)
  segment-inlined:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      vendor/transport/MODULE.bazel: |
        module(name = "transport", version = "0.1")

        LINTER_VERSION = "1.2"
    command: bazel build //:sdk
    expect: pass
  as-the-root:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    folder: vendor/transport
    command: bazel build //:headers
    expect: pass
