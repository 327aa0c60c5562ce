summary: A variable such as LLVM_DIR names a folder without a usable config file, so CMake takes another copy.
each:
  setting: cmake.lost_settings("package-folder")
let:
  name: setting.instead.name
  inside: >-
    first(setting.text + "/" + below for below in ["lib/cmake/" + lower(name), "lib/cmake/" + name, "share/cmake/" + name]
          if machine.is_folder(setting.text + "/" + below))
when: setting.instead is not None
severity: warning
at: setting
message: "{setting.name} is ignored: {setting} has no usable {name}Config.cmake"
detail: CMake searches again without a word, and takes {setting.instead}.
fix:
  - text: -D{setting.name}={quote(inside)}
  - text: point {setting.name} at the folder that holds {name}Config.cmake, and install the development package if there is none
why: The variable must name the config file's own folder, and not the prefix. A copy of another version is dropped too.
examples:
  fires:
    - given: {setting: {name: LLVM_DIR, text: /opt/llvm, instead: {name: LLVM, text: /usr/lib/cmake/llvm}}, machine: {is_folder: true}}
      fix: /opt/llvm/lib/cmake/llvm
  quiet:
    - given: {setting: {instead: null}}
