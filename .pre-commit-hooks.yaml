- id: preflight
  name: preflight
  description: Stops a commit whose CMake or Bazel build is certain to fail.
  entry: preflight check --commit
  language: python
  pass_filenames: false
  verbose: true
  files: '(^|/)(CMakeLists\.txt|BUILD|WORKSPACE|pyproject\.toml|\.gitmodules|\.bazelversion)$|[Pp]resets?.*\.json$|bazelrc|\.(cmake|cmake\.in|bazel|bzl|bzlmod|rc|ya?ml)$'
