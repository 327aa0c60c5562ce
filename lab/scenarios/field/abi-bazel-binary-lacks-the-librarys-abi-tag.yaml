about: A Bazel binary reaches a prebuilt runtime through a cc_library, and asks for symbols without its cxx11 tag. A flag
  stands in for the old compiler of the report. https://github.com/tensorflow/tensorflow/issues/5179
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "serving_demo")

    new_local_repository(
        name = "tf_runtime",
        build_file = "//third_party:tf_runtime.BUILD",
        path = "../tf_install",
    )
  .bazelrc: |
    common --noenable_bzlmod
    build --cxxopt=-std=c++17
    build --cxxopt=-D_GLIBCXX_USE_CXX11_ABI=0
  third_party/BUILD: ''
  third_party/tf_runtime.BUILD: |
    cc_library(
        name = "runtime",
        srcs = ["lib/libtfruntime_cc.so"],
        hdrs = glob(["include/**/*.h"]),
        includes = ["include"],
        visibility = ["//visibility:public"],
    )
  app/BUILD: |
    cc_library(
        name = "model",
        srcs = ["model.cc"],
        deps = ["@tf_runtime//:runtime"],
    )

    cc_binary(
        name = "serve",
        srcs = ["serve.cc"],
        deps = [":model"],
    )
  app/model.cc: |
    #include "rt/logging.h"
    int load_model() { return rt::MessageBuilder().NewString()->size(); }
  app/serve.cc: |
    int load_model();
    int main() { return load_model(); }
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
  fails:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    setup: |
      mkdir -p ../tf_install/include/rt ../tf_install/lib && cd ../tf_install
      printf '#include <string>\nnamespace rt { struct MessageBuilder { std::string* NewString(); void Add(const std::string&); }; }\n' > include/rt/logging.h
      printf '#include "rt/logging.h"\nstd::string* rt::MessageBuilder::NewString() { return new std::string; }\nvoid rt::MessageBuilder::Add(const std::string&) {}\n' | g++ -xc++ - -Iinclude -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=1 -o lib/libtfruntime_cc.so
    command: bazel build //app:serve
    then: bazel-bin/app/serve
    expect: block
    symptom: undefined (reference|symbol).*NewString
    names: CXX11_ABI|cxx11|(string|old|new|dual|C\+\+ ?11).{0,12}ABI
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    setup: |
      mkdir -p ../tf_install/include/rt ../tf_install/lib && cd ../tf_install
      printf '#include <string>\nnamespace rt { struct MessageBuilder { std::string* NewString(); void Add(const std::string&); }; }\n' > include/rt/logging.h
      printf '#include "rt/logging.h"\nstd::string* rt::MessageBuilder::NewString() { return new std::string; }\nvoid rt::MessageBuilder::Add(const std::string&) {}\n' | g++ -xc++ - -Iinclude -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=1 -o lib/libtfruntime_cc.so
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --cxxopt=-std=c++17
    command: bazel build //app:serve
    then: bazel-bin/app/serve
    expect: pass
  near-miss-library-is-old-too:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    setup: |
      mkdir -p ../tf_install/include/rt ../tf_install/lib && cd ../tf_install
      printf '#include <string>\nnamespace rt { struct MessageBuilder { std::string* NewString(); void Add(const std::string&); }; }\n' > include/rt/logging.h
      printf '#include "rt/logging.h"\nstd::string* rt::MessageBuilder::NewString() { return new std::string; }\nvoid rt::MessageBuilder::Add(const std::string&) {}\n' | g++ -xc++ - -Iinclude -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -o lib/libtfruntime_cc.so
    command: bazel build //app:serve
    then: bazel-bin/app/serve
    expect: pass
