summary: A static library resolves its device symbols itself, and the same device code is linked again for its user.
each:
  target: build.targets
let:
  archive: target.link.device_linked_twice
when: '"CUDA" in build.languages and target.link is not None and archive is not None'
severity: error
at: archive
message: '{target} gets the device code of {archive} twice, since {archive.resolver} has CUDA_RESOLVE_DEVICE_SYMBOLS and links it too'
detail: Everything compiles, and then the link finds __cudaRegisterLinkedBinary defined twice.
fix: Take CUDA_RESOLVE_DEVICE_SYMBOLS off {archive.resolver}, so that only {target} links device code.
once_per: [archive.resolver]
remedies:
  - after_target: {"{archive.resolver}": "set_target_properties({archive.resolver} PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS OFF)"}
why: A device link registers every object of the static libraries that it is given, and each may be registered only once.
symptoms:
  - pattern: '(?:multiple definition of .|duplicate symbol: )__cudaRegisterLinkedBinary'
    fix: Take CUDA_RESOLVE_DEVICE_SYMBOLS off the static libraries.
sources: [https://github.com/Alpine-DAV/ascent/issues/807]
examples:
  fires:
    - {given: {build: {languages: [CUDA]}, target: {link: {device_linked_twice: {resolver: core}}}}, severity: error}
  quiet:
    - {given: {build: {languages: [CUDA]}, target: {link: {device_linked_twice: null}}}}
