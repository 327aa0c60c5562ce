about: A cc_import was built as C++14, with its own string_view, and its user sees the standard one.
needs: [bazel-7]
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_import(name = "text", hdrs = ["sdk/text.h"], static_library = "sdk/libtext.a")
    cc_binary(name = "app", srcs = ["main.cc"], deps = [":text"])
  sdk/text.h: |
    #if __cplusplus >= 201703L && !defined(TEXT_OWN_VIEW)
    #include <string_view>
    namespace text { using string_view = std::string_view; }
    #else
    namespace text { class string_view {}; }
    #endif
    namespace text { int Count(string_view); }
  main.cc: |
    #include "sdk/text.h"
    int main() { return text::Count(text::string_view()); }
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
  standards-differ:
    setup: |
      printf '#include "text.h"\nint text::Count(string_view) { return 0; }\n' > ~/text.cc
      g++ -std=c++14 -fPIC -Isdk -c ~/text.cc -o ~/text.o && ar rcs sdk/libtext.a ~/text.o
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app --cxxopt=-std=c++17
    expect: block
    symptom: undefined (reference|symbol).*text::Count
    names: Count
  fixed:
    setup: |
      printf '#include "text.h"\nint text::Count(string_view) { return 0; }\n' > ~/text.cc
      g++ -std=c++14 -fPIC -Isdk -c ~/text.cc -o ~/text.o && ar rcs sdk/libtext.a ~/text.o
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app --cxxopt=-std=c++14
    expect: pass
  define-pins-the-type:
    setup: |
      printf '#include "text.h"\nint text::Count(string_view) { return 0; }\n' > ~/text.cc
      g++ -std=c++14 -fPIC -Isdk -c ~/text.cc -o ~/text.o && ar rcs sdk/libtext.a ~/text.o
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app --cxxopt=-std=c++17 --copt=-DTEXT_OWN_VIEW
    expect: pass
