about: The rc file sets C++17 with --cxxopt only. The program builds by itself, but building everything also compiles
  it as the tool of a rule that makes test output. https://github.com/googleinterns/p4-symbolic/issues/31
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "symbolic")
  .bazelrc: |
    common --noenable_bzlmod
    build --cxxopt="-std=c++17"
  solver/BUILD: |
    load(":golden.bzl", "golden_output")

    cc_library(
        name = "tables",
        srcs = ["tables.cc"],
    )

    cc_binary(
        name = "main",
        srcs = ["main.cc"],
        deps = [":tables"],
    )

    golden_output(name = "routing")
  solver/golden.bzl: |
    def golden_output(name):
        native.genrule(
            name = name,
            outs = [name + ".txt"],
            tools = ["//solver:main"],
            cmd = "$(location //solver:main) > $@",
        )
  solver/tables.cc: |
    #include <unordered_map>
    int entries() {
      std::unordered_map<int, int> table;
      table.insert_or_assign(1, 2);
      return table.size();
    }
  solver/main.cc: |
    int entries();
    int main() { return entries() != 1; }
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
  everything:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: block
    symptom: no member named .*insert_or_assign
    names: host_cxxopt|c\+\+1[47]
  host-standard-too:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --cxxopt="-std=c++17"
        build --host_cxxopt="-std=c++17"
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: pass
  only-the-program:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //solver:main
    expect: pass
