cgrad_command = executable('cgrad',
  'canvas.c', 'failure.c', 'main.c', 'output.c', 'ramp.c', 'value.c',
  # Commands, listed in main.c
  'info.c', 'sweep.c',
  # Formats, listed in format.c
  'format.c', 'png.c',
  include_directories: include_directories('..'),
  dependencies: [cgrad_dep, glib_dep, m_dep],
  install: true,
)
meson.override_find_program('cgrad', cgrad_command)
