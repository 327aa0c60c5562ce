about: BAZEL_LINKLIBS replaces Bazel's own -lstdc++.
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "w")
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
  main.cc: |
    #include <iostream>
    int main() { std::cout << 1; }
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
  left-out:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_LINKLIBS: -lm
    command: bazel build //:app
    expect: block
    symptom: 'undefined (reference|symbol).*std::'
    names: BAZEL_LINKLIBS
  named-in-the-other-variable:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_LINKLIBS: -lm
      BAZEL_LINKOPTS: -lstdc++
    command: bazel build //:app
    expect: pass
  named-by-a-dependency:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":lib"])
        cc_library(name = "lib", linkopts = ["-l:libstdc++.a"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_LINKLIBS: -lm
    command: bazel build //:app
    expect: pass
  code-needs-no-library:
    files:
      main.cc: |
        #include <string>
        std::string unused();
        int main() { return sizeof(std::string) == 0; }
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], copts = ["-std=c++17"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_LINKLIBS: -lm
    command: bazel build //:app
    expect: pass
  own-class-has-a-substr:
    files:
      main.cc: |
        #include <string>
        struct View { int substr(int) { return 0; } };
        int main() { View view; return view.substr(0); }
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], copts = ["-std=c++17"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_LINKLIBS: -lm
    command: bazel build //:app
    expect: pass
