about: A dependency is a folder of this machine, with a BUILD file of its own or one that the workspace gives it.
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "w")
  .bazelrc: |+
    common --noenable_bzlmod

  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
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
  library-has-old-string-abi:
    files:
      WORKSPACE: |
        new_local_repository(name = "sdk", path = "../sdk", build_file = "//:sdk.BUILD")
      sdk.BUILD: |
        cc_library(name = "sdk", srcs = ["libsdk.a"], hdrs = ["sdk.h"], includes = ["."], visibility = ["//visibility:public"])
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["@sdk"])
      main.cc: |
        #include "sdk.h"
        int main() { return Open("a"); }
    setup: mkdir ../sdk; cd ../sdk; printf "#include <string>\nint Open(const std::string&);\n" > sdk.h; printf '#include
      "sdk.h"\nint Open(const std::string& s) { return s.size() - 1; }' > s.cc; g++ -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -c s.cc;
      ar rcs libsdk.a s.o
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: undefined (reference|symbol).*Open
    names: CXX11_ABI
  library-has-same-string-abi:
    files:
      WORKSPACE: |
        new_local_repository(name = "sdk", path = "../sdk", build_file = "//:sdk.BUILD")
      sdk.BUILD: |
        cc_library(name = "sdk", srcs = ["libsdk.a"], hdrs = ["sdk.h"], includes = ["."], visibility = ["//visibility:public"])
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["@sdk"])
      main.cc: |
        #include "sdk.h"
        int main() { return Open("a"); }
    setup: mkdir ../sdk; cd ../sdk; printf "#include <string>\nint Open(const std::string&);\n" > sdk.h; printf '#include
      "sdk.h"\nint Open(const std::string& s) { return s.size() - 1; }' > s.cc; g++ -fPIC  -c s.cc; ar rcs libsdk.a s.o
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  its-build-file-has-a-clang-flag:
    files:
      WORKSPACE: |
        local_repository(name = "dep", path = "dep")
      dep/WORKSPACE: ''
      dep/BUILD: |
        cc_library(name = "dep", srcs = ["d.cc"], copts = ["-Wthread-safety"], visibility = ["//visibility:public"])
      dep/d.cc: |
        int d;
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["@dep"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: unrecognized command-line option
    names: thread-safety
  folder-is-empty:
    files:
      WORKSPACE: |
        local_repository(name = "fmt", path = "third_party/fmt")
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["@fmt"])
    setup: mkdir -p third_party/fmt
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: WORKSPACE file found
    names: fmt
  header-named-through-external:
    files:
      WORKSPACE: |
        local_repository(name = "dep", path = "dep")
      dep/WORKSPACE: ''
      dep/d.h: ''
      dep/BUILD: |
        cc_library(name = "dep", hdrs = ["d.h"], visibility = ["//visibility:public"])
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["@dep"])
      main.cc: |
        #include "external/dep/d.h"
        #include "d.h"
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  system-library-in-build-file-content:
    files:
      WORKSPACE: |
        new_local_repository(name = "b", path = "/usr", build_file_content = """
        cc_library(name = "b", srcs = ["lib/x86_64-linux-gnu/libopenblas.so"], hdrs = glob(["include/x86_64-linux-gnu/cblas*.h"]), includes = ["include/x86_64-linux-gnu"], visibility = ["//visibility:public"])
        """)
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["@b"])
      main.cc: |
        #include <cblas.h>
        int main() { double x = 0; return cblas_ddot(1, &x, 1, &x, 1); }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
