summary: Unoptimised code before C++17 binds a reference to a constant member that has no definition outside its class.
each:
  target: build.targets
let:
  member: target.link.member_without_storage
when: target.link is not None and member is not None and target.link.checks_symbols
severity: error
at: member
message: '{target} needs the address of the member {member}, which std::min or std::max takes by reference, and nothing defines it'
fix: Define {member} outside its class in one source, or build as C++17, where a `static constexpr` member needs no definition.
once_per: [member]
why: An optimised build uses the value and links, so the fault shows only in a Debug build or one with no build type.
symptoms:
  - {pattern: 'undefined (?:reference to .|symbol: )(?P<subject>[\w:]+)', kind: ordinary}
examples:
  fires:
    - {given: {target: {link: {member_without_storage: LIMIT, checks_symbols: true}}}, severity: error}
  quiet:
    - {given: {target: {link: {member_without_storage: null}}}}
