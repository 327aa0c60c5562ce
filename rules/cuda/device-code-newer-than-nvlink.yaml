summary: An archive's relocatable device code comes from a newer toolkit than the one that links it.
each:
  target: build.targets
  group: '[each for each in target.groups if each.cuda is not None and each.cuda.is_device_linked]'
  library: target.libraries
let:
  release: group.cuda.newer_device_code(library.path)
when: group.is_built and library.path is not None and endswith(library.path, ".a") and release is not None
severity: error
at: library
message: '{library.described} holds device code from CUDA {release}, which nvlink {group.cuda.release} cannot link'
fix: Use the nvcc of CUDA {release} or later, or rebuild the archive with CUDA {group.cuda.release}.
once_per: [library.path]
remedies:
  - {each: {other: group.compiler.alternatives}, compiler: {CUDA: "{other}"}}
why: nvlink reads every member of an archive, and takes only code of its own toolkit or an older one.
symptoms:
  - pattern:
      - 'nvlink fatal\s*: Input file .* newer than toolkit'
      - 'nvlink fatal\s*: Input file .* ABI version .* is incompatible'
      - 'nvlink error\s*: Uncompress failed'
    fix: Use the toolkit that built the archive, or rebuild the archive with this one.
examples:
  fires:
    - {given: {target: app, group: {is_built: true, cuda: {newer_device_code: "12.9"}}, library: {path: /opt/libk.a}}, severity: error}
  quiet:
    - {given: {target: app, group: {is_built: true, cuda: {newer_device_code: null}}, library: {path: /opt/libk.a}}}
