summary: A library's symbols and its headers are in inline namespaces of different releases.
each:
  target: build.targets
  library: target.libraries
  group: target.link.groups
let:
  headers: library.headers_of_another_release(group)
when: headers is not None and target.link.checks_symbols
verdicts:
  - {when: headers.call is not None, severity: error}
  - {severity: warning, detail: The link fails unless all that is used of it is defined in its headers.}
at: library
message: '{group} is compiled against {headers.in_headers}, and {library.described} defines {headers.in_library}'
detail: Everything compiles, and then the link fails on {headers.in_headers}::{headers.call}.
fix: Take the headers and {library.name} from one install. {headers} is of another, and is found first.
once_per: [headers]
why: >
  fmt and Abseil, among others, put their release into the name of every symbol. With two installs on a machine, the include
  path can lead to one and the link line to the other.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )(?P<space>\w+::(?:v\d+|lts_\d+))::'
    kind: shared
    message: the headers declare {space}, and the linked library may be of another release
    fix: Take the headers and the library from one install.
sources: [https://github.com/protocolbuffers/protobuf/issues/13367]
examples:
  fires:
    - given:
        target: {link: {checks_symbols: true}}
        library: {headers_of_another_release: {text: absl/base/options.h, call: Now}}
        group: app
  quiet:
    - given: {library: {headers_of_another_release: null}, group: app}
