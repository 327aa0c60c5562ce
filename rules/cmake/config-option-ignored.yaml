summary: "`cmake --build --config` asks for a configuration that this single-configuration folder does not have."
let:
  asked: cmake.requested_configuration
  type: cmake.variable("CMAKE_BUILD_TYPE")
when: asked is not None and not cmake.multi_configuration and type is not None and not type.means(asked.text)
severity: warning
at: asked
message: >-
  --config {asked} has no effect with {cmake.generator}: CMAKE_BUILD_TYPE is {type.text if type.text != "" else "empty"}
fix: cmake -B {quote(build.folder)} -DCMAKE_BUILD_TYPE={quote(asked.text)}
why: Makefiles and Ninja fix the configuration when the folder is configured.
sources: [https://github.com/ashvardanian/less_slow.cpp/pull/7]
examples:
  fires:
    - given:
        cmake: {requested_configuration: Release, multi_configuration: false, variable: {text: "", means: false}, generator: Ninja}
        build: {folder: /p/build}
  quiet:
    - given: {cmake: {requested_configuration: Release, multi_configuration: true}}
