summary: An option is set in the environment, where CMake does not look for it.
each:
  option: cmake.exported_options
when: not option.effective.means(option.text) and not (endswith(option.name, "_COMPILER") and machine.which(option.text) == option.effective.text)
severity: warning
at: option
message: "{option.name}={option} is in the environment, and CMake does not read it from there"
fix: add -D{option.name}={quote(option.text)}
why: CMake reads a few variables of its own, such as CC and CXXFLAGS. An option counts only as -D, unless the project asks for it.
sources: [https://github.com/abetlen/llama-cpp-python/pull/177]
examples:
  fires:
    - given: {option: {name: USE_CUBLAS, text: "1", effective: {means: false}}}
  quiet:
    - given: {option: {name: USE_CUBLAS, text: "0", effective: {means: true}}}
