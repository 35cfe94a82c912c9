# Each example NAME.c writes NAME.png into the folder that it is given.
example_names = [
  'sweep', 'pie', 'doughnut', 'text', 'wheel', 'curve', 'rings', 'track', 'knot', 'radials',
  'taiji', 'bagua', 'tube', 'triangle', 'field', 'stamps', 'discs', 'heat-map', 'mesh',
  'handwriting', 'route', 'neon',
]

# NAME.glsl becomes the string NAME_glsl in NAME.glsl.h.
example_shaders = {}
foreach name : ['taiji', 'bagua', 'tube']
  example_shaders += {name: custom_target('example-' + name + '.glsl.h',
    input: name + '.glsl',
    output: name + '.glsl.h',
    command: [embed, '@OUTPUT@', name + '_glsl', '@INPUT@'],
  )}
endforeach

example_pictures = []
foreach name : example_names
  program = executable(name, name + '.c', example_shaders.get(name, []),
    dependencies: [cgrad_dep, m_dep],
  )
  example_pictures += custom_target(
    output: name + '.png',
    command: [program, '@OUTDIR@'],
  )
endforeach

example_pictures += custom_target('gallery-files',
  output: ['banner.png', 'gallery.png'],
  command: [executable('gallery', 'gallery.c', dependencies: [cgrad_dep, m_dep]), '@OUTDIR@'],
  depends: example_pictures,
)

example_pictures += custom_target('report-files',
  output: [
    'report.pdf', 'report.ps', 'report-1.svg', 'report-2.svg', 'report-3.svg',
    'report-1.png', 'report-2.png', 'report-3.png',
  ],
  command: [executable('report', 'report.c', dependencies: [cgrad_dep, m_dep]), '@OUTDIR@'],
  env: svg_env,
)

if gir_dep.found() and has_vala
  vala_dial = executable('dial', 'vala/dial.vala', kwargs: vala_program)
  example_pictures += custom_target(output: 'vala-dial.png', command: [vala_dial, '@OUTDIR@'])
endif

alias_target('pictures', example_pictures)
subdir('manual')

if gtk4_dep.found()
  subdir('gtk')
endif
