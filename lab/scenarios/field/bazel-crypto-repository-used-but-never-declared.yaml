about: >
  The library depends on a cryptography repository that neither WORKSPACE nor its dependency macro declares.
  https://github.com/google/ukey2/pull/23
needs:
- bazel-7
files:
  .bazelrc: |
    common --noenable_bzlmod
    build --verbose_failures
  WORKSPACE: |
    workspace(name = "handshake")

    load("//bazel:deps.bzl", "handshake_deps")

    handshake_deps()
  bazel/BUILD: |
    exports_files(["deps.bzl"])
  bazel/deps.bzl: |
    _VENDORED = ["strutil"]

    def handshake_deps():
        for name in _VENDORED:
            if not native.existing_rule(name):
                native.local_repository(name = name, path = "third_party/" + name)
  src/BUILD: |
    cc_library(
        name = "handshake",
        srcs = ["session.cc"],
        deps = [
            "@strutil",
            "@tinycrypto",
        ],
    )
  src/session.cc: |
    #include "strutil.h"
    int session_bytes() { return kWidth * 4; }
  third_party/strutil/WORKSPACE: ''
  third_party/strutil/BUILD: |
    cc_library(name = "strutil", hdrs = ["strutil.h"], visibility = ["//visibility:public"])
  third_party/strutil/strutil.h: |
    constexpr int kWidth = 8;
  third_party/tinycrypto/WORKSPACE: ''
  third_party/tinycrypto/BUILD: |
    cc_library(name = "tinycrypto", hdrs = ["digest.h"], visibility = ["//visibility:public"])
  third_party/tinycrypto/digest.h: |
    constexpr int kDigestBytes = 32;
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
  undeclared:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //src:handshake
    expect: block
    symptom: tinycrypto' (could not be resolved|is not defined)
    names: tinycrypto
  fixed:
    files:
      bazel/deps.bzl: |
        _VENDORED = ["strutil", "tinycrypto"]

        def handshake_deps():
            for name in _VENDORED:
                if not native.existing_rule(name):
                    native.local_repository(name = name, path = "third_party/" + name)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //src:handshake
    expect: pass
  only-in-a-branch-not-taken:
    files:
      src/BUILD: |
        config_setting(
            name = "with_crypto",
            define_values = {"crypto": "on"},
        )

        cc_library(
            name = "handshake",
            srcs = ["session.cc"],
            deps = [
                "@strutil",
            ] + select({
                ":with_crypto": ["@tinycrypto"],
                "//conditions:default": [],
            }),
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //src:handshake
    expect: pass
