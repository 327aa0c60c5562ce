about: The module file has most dependencies, but one that an example uses is still made by a macro of WORKSPACE. After
  https://github.com/mvukov/rules_ros2/issues/523
needs:
- bazel-9
files:
  MODULE.bazel: |
    module(name = "robot_examples")

    local_repository = use_repo_rule("@bazel_tools//tools/build_defs/repo:local.bzl", "local_repository")

    local_repository(name = "messages", path = "vendor/messages")
  WORKSPACE: |
    load("//repositories:extras.bzl", "extra_repositories")

    extra_repositories()
  repositories/BUILD.bazel: ''
  repositories/extras.bzl: |
    def extra_repositories():
        native.local_repository(name = "codec_index", path = "vendor/codecs")
  chatter/BUILD.bazel: |
    filegroup(name = "talker", srcs = ["@messages//:all_files"])

    filegroup(name = "packed_talker", srcs = [":talker", "@codec_index//:all_files"])
  vendor/messages/REPO.bazel: ''
  vendor/messages/BUILD.bazel: |
    filegroup(name = "all_files", srcs = ["index.txt"], visibility = ["//visibility:public"])
  vendor/messages/index.txt: |
    messages
  vendor/codecs/REPO.bazel: ''
  vendor/codecs/BUILD.bazel: |
    filegroup(name = "all_files", srcs = ["index.txt"], visibility = ["//visibility:public"])
  vendor/codecs/index.txt: |
    codecs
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
cases:
  left-in-workspace:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //chatter:all
    expect: block
    symptom: No repository visible as '@codec_index'
    names: codec_index|WORKSPACE
  migrated:
    files:
      MODULE.bazel: |
        module(name = "robot_examples")

        local_repository = use_repo_rule("@bazel_tools//tools/build_defs/repo:local.bzl", "local_repository")

        local_repository(name = "messages", path = "vendor/messages")
        local_repository(name = "codec_index", path = "vendor/codecs")
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //chatter:all
    expect: pass
  target-without-it:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //chatter:talker
    expect: pass
  module-file-is-empty:
    files:
      MODULE.bazel: ''
      chatter/BUILD.bazel: |
        filegroup(name = "packed_talker", srcs = ["@codec_index//:all_files"])
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //chatter:all
    expect: block
    symptom: No repository visible as '@codec_index'
    names: codec_index
