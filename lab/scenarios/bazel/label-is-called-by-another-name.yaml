about: A macro of a local repository calls Label through an alias, so its label starts at that repository.
needs:
- bazel-7
files:
  WORKSPACE: |
    local_repository(name = "wire", path = "third_party/wire")
  .bazelrc: |
    common --noenable_bzlmod
  third_party/wire/WORKSPACE: ''
  third_party/wire/BUILD: |
    exports_files(["base.txt"])
  third_party/wire/base.txt: ''
  third_party/wire/defs.bzl: |
    _here = Label

    def bundle(name):
        native.filegroup(name = name, srcs = [_here("//:base.txt")])
  app/BUILD: |
    load("@wire//:defs.bzl", "bundle")

    bundle(name = "data")
cases:
  alias:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app:data
    then: bazel shutdown
    expect: pass
