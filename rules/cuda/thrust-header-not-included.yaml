summary: A CUDA source uses an algorithm of Thrust without its header, which other headers once brought along.
each:
  group: build.groups
  code: group.doubtful_code
when: code.kind == "header" and build.system == "cmake" and group.is_built and code.failure is not None
severity: error
at: code
message: '{code.file} uses {code}, and no header that it includes brings <{code.needs}>'
fix: 'Add #include <{code.needs}> to {code.file}.'
why: Thrust's headers include fewer of one another from release to release, so code that built with an older toolkit stops.
symptoms:
  - pattern: namespace "thrust" has no member "(?P<name>\w+)"
    message: no header that is included declares thrust::{name}
    fix: Include the header of Thrust that has {name}, such as <thrust/sort.h> for sort.
examples:
  fires:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: header, failure: no member}}, severity: error}
  quiet:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: header, failure: null}}}
