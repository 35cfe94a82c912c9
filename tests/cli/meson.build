# These run other programs, so they are registered here, with what they depend on.
cli_programs = {'command': [], 'css': [], 'stroke': [], 'sweep': [], 'values': [], 'output': []}
cli_programs += {'formats': [], 'radial': [], 'shader': [], 'depth': [], 'table': [], 'include': []}
if get_option('examples')
  cli_programs += {'examples': example_pictures}
endif

cli_support = static_library('cli-support', 'run.c',
  c_args: '-DCGRAD_COMMAND="@0@"'.format(cgrad_command.full_path()),
  include_directories: include_directories('..'),
  dependencies: [cairo_dep, glib_dep],
)

foreach name, needs : cli_programs
  test('cli-' + name,
    executable(name, name + '.c',
      c_args: [
        '-DEXAMPLES_FOLDER="@0@"'.format(meson.project_build_root() / 'examples'),
        '-DEXAMPLES_SOURCE="@0@"'.format(meson.project_source_root() / 'examples'),
      ],
      include_directories: include_directories('..'),
      link_with: cli_support,
      dependencies: [cairo_dep, glib_dep, m_dep, png_dep],
    ),
    depends: [cgrad_command, needs],
    env: test_env + (name == 'formats' ? svg_env : {}),
    protocol: 'tap', args: '--tap', timeout: 600,
  )
endforeach

tests += {
  'cli-path': executable('path', 'path.c', cli_path_sources,
    include_directories: core_include,
    dependencies: [cairo_dep, glib_dep, m_dep],
  ),
}
