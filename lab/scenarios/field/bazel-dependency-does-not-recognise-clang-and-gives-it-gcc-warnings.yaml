about: CC names Clang, but an allocator's select() does not recognise the toolchain's compiler name and takes its GCC branch, whose
  -Wno options Clang rejects under -Werror. The reason for the mismatch is inferred. https://github.com/envoyproxy/envoy/issues/21103
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "proxy")

    local_repository(name = "fastalloc", path = "third_party/fastalloc")
  .bazelrc: |
    common --noenable_bzlmod
  .bazelignore: |
    third_party/fastalloc
  BUILD: |
    cc_binary(
        name = "proxy",
        srcs = ["main.cc"],
        deps = ["@fastalloc"],
    )
  main.cc: |
    int page_size();
    int main() { return page_size() ? 0 : 1; }
  third_party/fastalloc/WORKSPACE: |
    workspace(name = "fastalloc")
  third_party/fastalloc/copts.bzl: |
    ALLOC_COPTS = select({
        "//:llvm": ["-Werror", "-Wno-deprecated-declarations"],
        "//conditions:default": ["-Werror", "-Wno-attribute-alias", "-Wno-stringop-overflow"],
    })
  third_party/fastalloc/BUILD: |
    load(":copts.bzl", "ALLOC_COPTS")

    config_setting(
        name = "llvm",
        flag_values = {"@bazel_tools//tools/cpp:compiler": "llvm"},
    )

    cc_library(
        name = "fastalloc",
        srcs = ["pages.cc"],
        copts = ALLOC_COPTS,
        visibility = ["//visibility:public"],
    )
  third_party/fastalloc/pages.cc: |
    int page_size() { return 8192; }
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
  clang:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: clang-14
      CXX: clang++-14
    command: bazel build -c opt //:proxy
    expect: block
    symptom: unknown warning option '-Wno-attribute-alias'
    names: attribute-alias|stringop-overflow|unknown-warning-option
  setting-matches-clang:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: clang-14
      CXX: clang++-14
    files:
      third_party/fastalloc/BUILD: |
        load(":copts.bzl", "ALLOC_COPTS")

        config_setting(
            name = "llvm",
            flag_values = {"@bazel_tools//tools/cpp:compiler": "clang"},
        )

        cc_library(
            name = "fastalloc",
            srcs = ["pages.cc"],
            copts = ALLOC_COPTS,
            visibility = ["//visibility:public"],
        )
    command: bazel build -c opt //:proxy
    expect: pass
  gcc:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt //:proxy
    expect: pass
