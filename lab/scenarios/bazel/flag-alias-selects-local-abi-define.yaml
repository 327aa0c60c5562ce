about: A flag alias turns on a Starlark setting whose select puts the old string ABI in local_defines of a library only; its
  consumer passes a std::string. (Listed kind, other shape.)
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "proj")
  .bazelrc: |
    common --noenable_bzlmod
    build --flag_alias=manylinux=//:manylinux
    build:wheel --manylinux=true
  flags.bzl: |
    def _impl(ctx):
        return []

    bool_flag = rule(implementation = _impl, build_setting = config.bool(flag = True))
  BUILD: |
    load(":flags.bzl", "bool_flag")

    bool_flag(name = "manylinux", build_setting_default = False)

    config_setting(name = "is_manylinux", flag_values = {":manylinux": "true"})

    cc_library(
        name = "vocab",
        srcs = ["vocab.cc"],
        hdrs = ["vocab.h"],
        local_defines = select({":is_manylinux": ["_GLIBCXX_USE_CXX11_ABI=0"], "//conditions:default": []}),
    )

    cc_binary(name = "tok", srcs = ["tok.cc"], deps = [":vocab"])
  vocab.h: |
    #include <string>
    int lookup(const std::string& word);
  vocab.cc: |
    #include "vocab.h"
    int lookup(const std::string& word) { return word.size(); }
  tok.cc: |
    #include "vocab.h"
    int main() { return lookup(""); }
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
  local-define:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=wheel //:tok
    expect: block
    symptom: undefined (reference|symbol).*lookup
    names: CXX11_ABI|string ABI
  propagated-define:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      BUILD: |
        load(":flags.bzl", "bool_flag")

        bool_flag(name = "manylinux", build_setting_default = False)

        config_setting(name = "is_manylinux", flag_values = {":manylinux": "true"})

        cc_library(
            name = "vocab",
            srcs = ["vocab.cc"],
            hdrs = ["vocab.h"],
            defines = select({":is_manylinux": ["_GLIBCXX_USE_CXX11_ABI=0"], "//conditions:default": []}),
        )

        cc_binary(name = "tok", srcs = ["tok.cc"], deps = [":vocab"])
    command: bazel build --config=wheel //:tok
    expect: pass
  switched-off-later:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=wheel --manylinux=false //:tok
    expect: pass
    may_warn: true
