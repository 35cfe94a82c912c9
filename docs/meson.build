lowdown = find_program('lowdown', required: get_option('man'))
if lowdown.found()
  man_page = custom_target(
    input: 'command.md',
    output: 'cgrad.1',
    command: [find_program('man-page.sh'), lowdown, '@INPUT@', meson.project_version()],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif

gi_docgen = find_program('gi-docgen', required: get_option('reference').require(gir_dep.found(),
  error_message: 'the API reference is made from the introspection data',
))
if gi_docgen.found()
  config = configure_file(
    input: 'reference.toml.in',
    output: 'reference.toml',
    configuration: {'VERSION': meson.project_version()},
  )
  foreach name, gir : girs
    custom_target(name + '-reference',
      input: gir,
      output: name,
      command: [
        gi_docgen, 'generate', '--quiet', '--no-namespace-dir', '--config', config,
        get_option('werror') ? ['--fatal-warnings'] : [],
        '--add-include-path', meson.project_build_root() / 'src' / 'gobject' / 'gir',
        '--output-dir', '@OUTPUT@', '@INPUT@',
      ],
      depend_files: config,
      install: true,
      install_dir: get_option('datadir') / 'doc' / 'cgrad',
    )
  endforeach
endif
