about: A library is there as an archive that needs libc++ and as a shared library, and a dynamic link takes the second.
needs:
- debian
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  main.cc: |
    extern "C" int pages(const char*);
    int main(){return pages("1")-1;}
  e.cpp: |
    #include <sstream>
    extern "C" int pages(const char* p){ std::istringstream s(p); int n=0; s>>n; return n; }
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
  echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
  printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
cases:
  import-has-both:
    files:
      BUILD: |
        cc_import(name = "e", static_library = "libe.a", shared_library = "libe.so")
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":e"], linkstatic = False)
    setup: |
      clang++-14 -stdlib=libc++ -fPIC -c e.cpp; ar rcs libe.a e.o
      clang++-14 -stdlib=libc++ -shared e.o -o libe.so
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: 'bazel build //:app '
    expect: pass
  srcs-have-both:
    files:
      BUILD: |
        cc_library(name = "e", srcs = ["libe.a", "libe.so"])
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":e"], linkstatic = False)
    setup: |
      clang++-14 -stdlib=libc++ -fPIC -c e.cpp; ar rcs libe.a e.o
      clang++-14 -stdlib=libc++ -shared e.o -o libe.so
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: 'bazel build //:app '
    expect: pass
