summary: CMake puts the device link of a separable static library into another one, where the linker does not find it.
each:
  target: build.targets
let:
  archive: target.link.device_link_stranded
when: '"CUDA" in build.languages and target.link is not None and archive is not None'
severity: error
at: archive
message: 'CMake links the device code of {archive} inside the static library {archive.resolver}, where {target} cannot use it'
detail: Everything compiles, and then the link lacks __cudaRegisterLinkedBinary.
fix: >-
  Add set_target_properties({archive.resolver} PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS OFF), so that {target} links the device code.
once_per: [archive.resolver]
remedies:
  - after_target: {"{archive.resolver}": "set_target_properties({archive.resolver} PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS OFF)"}
why: >
  A static library gets a device link unasked if it links a separable one and is not separable itself. The program's own device
  link then leaves that code out, and GNU's linkers have passed the first archive when the second asks for the result.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )__cudaRegisterLinkedBinary'
sources: [https://github.com/llnl/blt/issues/270]
examples:
  fires:
    - {given: {build: {languages: [CUDA]}, target: {link: {device_link_stranded: {resolver: stage}}}}, severity: error}
  quiet:
    - {given: {build: {languages: [CUDA]}, target: {link: {device_link_stranded: null}}}}
