about: WORKSPACE loads an unpinned rule set whose latest release uses a Starlark builtin that this Bazel does not have yet (macro on
  Bazel 7 stands in for module_extension on Bazel 4). https://github.com/bazelbuild/bazel/issues/19392
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "pipe")

    local_repository(
        name = "build_bazel_apple_support",
        path = "third_party/apple_support",
    )

    load("@build_bazel_apple_support//lib:repositories.bzl", "apple_support_dependencies")

    apple_support_dependencies()
  .bazelrc: |
    common --noenable_bzlmod
  third_party/BUILD: ''
  examples/tracking/BUILD: |
    cc_binary(
        name = "tracking",
        srcs = ["main.cc"],
    )
  examples/tracking/main.cc: |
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
  latest-release:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    setup: |
      mkdir -p ~/deps/apple_support-2/{lib,crosstool} && cd ~/deps/apple_support-2
      touch WORKSPACE {lib,crosstool}/BUILD
      printf 'load("//crosstool:setup.bzl", "configure")\n\ndef apple_support_dependencies():\n    configure()\n' > lib/repositories.bzl
      printf 'def configure():\n    pass\n\ndef _impl(name, visibility):\n    pass\n\ntoolchain_suite = macro(implementation = _impl)\n' > crosstool/setup.bzl
      ln -sfn "$PWD" "$PROJECT/third_party/apple_support"
    command: bazel build -c opt //examples/tracking
    expect: block
    symptom: name 'macro' is not defined
    names: macro|setup\.bzl|apple_support|Bazel 8
  older-release:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    setup: |
      mkdir -p ~/deps/apple_support-1/{lib,crosstool} && cd ~/deps/apple_support-1
      touch WORKSPACE {lib,crosstool}/BUILD
      printf 'load("//crosstool:setup.bzl", "configure")\n\ndef apple_support_dependencies():\n    configure()\n' > lib/repositories.bzl
      printf 'def configure():\n    pass\n' > crosstool/setup.bzl
      ln -sfn "$PWD" "$PROJECT/third_party/apple_support"
    command: bazel build -c opt //examples/tracking
    expect: pass
  builtin-in-a-file-never-loaded:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    setup: |
      mkdir -p ~/deps/apple_support-2/{lib,crosstool} && cd ~/deps/apple_support-2
      touch WORKSPACE {lib,crosstool}/BUILD
      printf 'load("//crosstool:setup.bzl", "configure")\n\ndef apple_support_dependencies():\n    configure()\n' > lib/repositories.bzl
      printf 'def configure():\n    pass\n' > crosstool/setup.bzl
      ln -sfn "$PWD" "$PROJECT/third_party/apple_support"
      printf 'def configure():\n    pass\n\ndef _impl(name, visibility):\n    pass\n\ntoolchain_suite = macro(implementation = _impl)\n' > crosstool/suite.bzl
    command: bazel build -c opt //examples/tracking
    expect: pass
