# The reader of SVG path data needs nothing else of the command, so tests build it alone.
cli_path_sources = files('failure.c', 'path.c', 'path-arc.c', 'path-scanner.c')

# cairo needs it too, but writes 16 bits only from 1.18 on.
png_dep = dependency('libpng', include_type: 'system')

cgrad_command = executable('cgrad',
  'picture.c', 'figure.c', 'main.c', 'output.c', 'pen.c', 'ramp.c', 'value.c', cli_path_sources,
  'os-@0@.c'.format(os),
  # Commands, listed in main.c
  'css.c', 'info.c', 'stroke.c', 'sweep.c',
  'check-radial.c', 'gradient.c', 'shader.c',
  # Parts of those
  'check-picture.c', 'check-survey.c', 'geometry.c', 'stops.c',
  'columns.c', 'input.c', 'line.c', 'track.c',
  'frames.c', 'glsl.c', 'include.c', 'uniforms.c',
  # Formats, listed in format.c
  'document.c', 'format.c', 'png.c', 'png16.c',
  include_directories: include_directories('..'),
  dependencies: [cgrad_dep, export_dep, glib_dep, m_dep, png_dep, table_dep],
  install: true,
)
meson.override_find_program('cgrad', cgrad_command)
