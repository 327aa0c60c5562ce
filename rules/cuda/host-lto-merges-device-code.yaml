summary: gcc's link-time optimisation gets two objects of nvcc, which both define `fatbinData`.
each:
  target: build.targets
  group: target.groups
let:
  flag: group.last_flag(["-flto", "-fno-lto"])
when: >-
  group.host is not None and group.is_built and target.link is not None and matches(flag.text, "^-flto(=|$)")
  and len(group.sources) > 1 and group.host.id == "gcc" and target.link.driver.id == "gcc" and group.host.version < "16"
  and group.cuda.release <= "13.0" and group.cuda.relocatable_by is None
  and target.link.option("-fno-lto|-fno-use-linker-plugin|-flto-partition=.*|-fuse-ld=lld") is None
severity: error
at: flag
message: '{group} has several CUDA sources, and their host code is compiled with {flag}'
detail: Everything compiles, and then the link fails, since each of them defines fatbinData in assembly.
fix: Keep {flag} from the CUDA sources, or add -Xcompiler=-fno-lto after it.
once_per: [flag]
remedies:
  - {each: {given: group.flags}, when: 'matches(given.text, "^(-Xcompiler=)?-flto(=\\w+)?$")', replace: given, with: "-Xcompiler=-fno-lto"}
why: nvcc embeds the device code under a local label of that name, and gcc puts all top-level assembly into one unit.
symptoms:
  - pattern: symbol .fatbinData. is already defined
    fix: Keep -flto from the CUDA sources, or add -Xcompiler=-fno-lto after it.
examples:
  fires:
    - given:
        target: {link: {driver: {id: gcc}, option: null}}
        group:
          {is_built: true, host: {id: gcc, version: "12.2"}, last_flag: -flto, sources: [a.cu, b.cu],
           cuda: {release: "12.4", relocatable_by: null}}
  quiet:
    - given: {target: {link: {option: null}}, group: {is_built: true, host: {id: gcc}, last_flag: -fno-lto}}
