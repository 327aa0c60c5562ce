about: A header-only dependency exports the old string ABI; a prebuilt new-ABI archive comes through a filegroup.
needs:
- bazel-7
- debian
files:
  BUILD: |
    ABI = 0
    cc_library(name = "framework_headers", defines = ["_GLIBCXX_USE_CXX11_ABI={}".format(ABI)])
    filegroup(name = "tok_files", srcs = glob(["sdk/*.a"]))
    cc_library(name = "tok", srcs = [":tok_files"], hdrs = ["sdk/tok.h"], includes = ["sdk"])
    cc_binary(name = "app", srcs = ["main.cc"], deps = [":framework_headers", ":tok"])
  sdk/tok.h: |
    #include <string>
    int count(const std::string&);
  main.cc: |
    #include <tok.h>
    int main() { return count(""); }
  WORKSPACE: |
    workspace(name = "proj")
  .bazelrc: |
    common --noenable_bzlmod
setup: |
  # Offline: stand-ins for the rule sets that Bazel would download, and no server left behind.
  (mkdir -p ~/stub/{cc,java,python,toolchains} && cd ~/stub
  touch WORKSPACE {cc,java,python,toolchains}/BUILD
  printf '%s\n' cc_toolchain{,_suite} | sed 's/.*/& = native.&/' > cc/defs.bzl
  echo 'def py_runtime_pair(name, **_): native.filegroup(name = name)' > python/defs.bzl
  printf 'def rules_java_%s(): pass\n' dependencies toolchains > java/repositories.bzl
  echo 'def local_java_repository(**_): pass' > toolchains/local_java_repository.bzl
  echo 'JDK_BUILD_TEMPLATE = ""' > toolchains/jdk_build_file.bzl
  echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
  echo "common --experimental_repository_disable_download" >> ~/.bazelrc
  printf "common --override_repository=rules_%s=$HOME/stub\n" cc python java_builtin >> ~/.bazelrc)
  printf '#include "sdk/tok.h"\nint count(const std::string& s){return s.size();}' | g++ -fPIC -xc++ -c - -o ~/t.o && ar rcs sdk/libtok.a ~/t.o
cases:
  old-abi:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: undefined (reference|symbol).*count
    names: (?i)CXX11_ABI|string ABI
  new-abi:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      BUILD: |
        ABI = 1
        cc_library(name = "framework_headers", defines = ["_GLIBCXX_USE_CXX11_ABI={}".format(ABI)])
        filegroup(name = "tok_files", srcs = glob(["sdk/*.a"]))
        cc_library(name = "tok", srcs = [":tok_files"], hdrs = ["sdk/tok.h"], includes = ["sdk"])
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":framework_headers", ":tok"])
    command: bazel build //:app
    expect: pass
  define-is-local:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      BUILD: |
        ABI = 0
        cc_library(name = "framework_headers", local_defines = ["_GLIBCXX_USE_CXX11_ABI={}".format(ABI)])
        filegroup(name = "tok_files", srcs = glob(["sdk/*.a"]))
        cc_library(name = "tok", srcs = [":tok_files"], hdrs = ["sdk/tok.h"], includes = ["sdk"])
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":framework_headers", ":tok"])
    command: bazel build //:app
    expect: pass
