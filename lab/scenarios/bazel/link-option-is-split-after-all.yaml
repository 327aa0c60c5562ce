about: Without quoting in the file of arguments, gcc parts one link option at its blanks.
cases:
  unquoted-parameter-file:
    files:
      WORKSPACE: |
        workspace(name = "demo")
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"])
      main.cc: |
        extern "C" int site_init();
        int main() { return site_init(); }
      .bazelrc: |
        common --noenable_bzlmod
        build --linkopt='-Wl,-rpath,@RT@ -L@RT@ -lsitert' --features=-gcc_quoting_for_param_files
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
      mkdir -p ~/rt/lib64
      echo 'int site_init(void) { return 0; }' | gcc -xc -shared -fPIC - -o ~/rt/lib64/libsitert.so
      cd $PROJECT
      sed -i "s|@RT@|$HOME/rt/lib64|g" BUILD .bazelrc
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    then: bazel-bin/app
    expect: pass
