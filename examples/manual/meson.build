# The manual's own pictures. docs/images holds copies of them.
manual_pictures = [custom_target('figure-files',
  output: [
    'sweep-angles.png', 'extend-modes.png', 'marker-sizes.png', 'stroke-rules.png',
    'triangle-seams.png',
  ],
  command: [executable('figures', 'figures.c', dependencies: [cgrad_dep, m_dep]), '@OUTDIR@'],
)]

foreach page : ['markers', 'radials', 'ramps', 'shaders', 'strokes', 'sweeps', 'triangles']
  lines = custom_target(
    input: meson.project_source_root() / 'docs' / page + '.md',
    output: page + '-opening.h',
    command: [find_program('opening.py'), '@INPUT@', '@OUTPUT@'],
  )
  program = executable(page + '-opening', 'opening.c', lines,
    c_args: '-DOPENING="@0@-opening.h"'.format(page),
    dependencies: [cgrad_dep, m_dep],
  )
  manual_pictures += custom_target(output: page + '-opening.png', command: [program, '@OUTPUT@'])
endforeach

alias_target('manual-pictures', manual_pictures)
