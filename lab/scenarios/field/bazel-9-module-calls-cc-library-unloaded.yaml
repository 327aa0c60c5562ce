about: A C dependency's BUILD file calls cc_library without loading it from rules_cc, and Bazel 9 has no built-in rule of that name.
  https://github.com/bazelbuild/bazel-central-registry/issues/7273
needs:
- bazel-7
- bazel-9
files:
  MODULE.bazel: |
    module(name = "firmware")

    bazel_dep(name = "treeblob", version = "1.7")
    local_path_override(
        module_name = "treeblob",
        path = "third_party/treeblob",
    )
  BUILD.bazel: |
    # Firmware images.
  third_party/treeblob/MODULE.bazel: |
    module(name = "treeblob", version = "1.7")

    bazel_dep(name = "rules_cc", version = "0.2.14")
  third_party/treeblob/BUILD.bazel: |
    cc_library(
        name = "treeblob",
        srcs = ["blob.c"],
        visibility = ["//visibility:public"],
    )
  third_party/treeblob/blob.c: |
    int blob_version(void) { return 17; }
cases:
  no-load:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    setup: |
      # Offline: a bazel_tools that needs no module, an empty registry, and no server left behind.
      mkdir -p ~/stub/tools/{genrule,build_defs/repo} && cd ~/stub
      echo 'module(name = "bazel_tools")' > MODULE.bazel
      echo 'platform(name = "host_platform", visibility = ["//visibility:public"])' > tools/BUILD
      echo 'exports_files(["genrule-setup.sh"])' > tools/genrule/BUILD
      echo 'set -e' > tools/genrule/genrule-setup.sh
      touch tools/build_defs/repo/BUILD
      cp "$LAB"/bazel-9/share/bazel/install/*/embedded_tools/tools/build_defs/repo/local.bzl tools/build_defs/repo
      echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
      echo "common --repository_disable_download --registry=file://$HOME/stub" >> ~/.bazelrc
      echo "common --override_repository=bazel_tools=$HOME/stub" >> ~/.bazelrc
      # A stand-in for rules_cc.
      mkdir -p ~/rules_cc/cc && cd ~/rules_cc && touch cc/BUILD
      echo 'module(name = "rules_cc", version = "0.2.14")' > MODULE.bazel
      cat > cc/defs.bzl <<'END'
      def cc_library(name, srcs, **kwargs):
          native.genrule(name = name, srcs = srcs, outs = [name + ".o"], cmd = "gcc -c $(SRCS) -o $@", **kwargs)
      END
      echo "common --override_module=rules_cc=$HOME/rules_cc" >> ~/.bazelrc
    command: bazel build @treeblob//:treeblob
    expect: block
    symptom: rule has been removed from Bazel|name 'cc_library' is not defined
    names: cc_library|rules_cc
  loaded:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    files:
      third_party/treeblob/BUILD.bazel: |
        load("@rules_cc//cc:defs.bzl", "cc_library")

        cc_library(
            name = "treeblob",
            srcs = ["blob.c"],
            visibility = ["//visibility:public"],
        )
    setup: |
      # Offline: a bazel_tools that needs no module, an empty registry, and no server left behind.
      mkdir -p ~/stub/tools/{genrule,build_defs/repo} && cd ~/stub
      echo 'module(name = "bazel_tools")' > MODULE.bazel
      echo 'platform(name = "host_platform", visibility = ["//visibility:public"])' > tools/BUILD
      echo 'exports_files(["genrule-setup.sh"])' > tools/genrule/BUILD
      echo 'set -e' > tools/genrule/genrule-setup.sh
      touch tools/build_defs/repo/BUILD
      cp "$LAB"/bazel-9/share/bazel/install/*/embedded_tools/tools/build_defs/repo/local.bzl tools/build_defs/repo
      echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
      echo "common --repository_disable_download --registry=file://$HOME/stub" >> ~/.bazelrc
      echo "common --override_repository=bazel_tools=$HOME/stub" >> ~/.bazelrc
      # A stand-in for rules_cc.
      mkdir -p ~/rules_cc/cc && cd ~/rules_cc && touch cc/BUILD
      echo 'module(name = "rules_cc", version = "0.2.14")' > MODULE.bazel
      cat > cc/defs.bzl <<'END'
      def cc_library(name, srcs, **kwargs):
          native.genrule(name = name, srcs = srcs, outs = [name + ".o"], cmd = "gcc -c $(SRCS) -o $@", **kwargs)
      END
      echo "common --override_module=rules_cc=$HOME/rules_cc" >> ~/.bazelrc
    command: bazel build @treeblob//:treeblob
    expect: pass
  bazel-7:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
      WORKSPACE: |
        local_repository(name = "treeblob", path = "third_party/treeblob")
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
    command: bazel build @treeblob//:treeblob
    expect: pass
