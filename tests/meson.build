test_env = {'CGRAD_TEST_DATA': meson.project_source_root() / '..' / 'shared' / 'data'}

# One program a file. A folder tests the folder of src/ with the same name, except that host,
# fuzz, limits, package and bench test the whole, and support holds what they share.
tests = {}

subdir('support')
subdir('color')
subdir('composite')
subdir('css')
subdir('glsl')
subdir('raster')
subdir('gpu')
subdir('draw')
subdir('vector')
subdir('core')
subdir('sources')
subdir('host')
subdir('check')
subdir('table')
subdir('cli')
subdir('fuzz')
subdir('limits')
subdir('package')
if gtk4_dep.found()
  subdir('gtk')
endif
subdir('bench')

svg_writers = [
  'core-values',
  'vector-gradients', 'vector-options', 'vector-strokes', 'vector-sweeps', 'triangles-vectors',
  'markers-vectors', 'grid-documents', 'mesh-vectors', 'layers-vectors',
]
foreach name, program : tests
  env = test_env + (name in svg_writers ? svg_env : {})
  test(name, program, env: env, protocol: 'tap', args: '--tap', timeout: 600)
endforeach

if gir_dep.found()
  subdir('gobject')
endif
