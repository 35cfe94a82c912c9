test_env = {'CGRAD_TEST_DATA': meson.project_source_root() / '..' / 'shared' / 'data'}

# One program a file. Each folder mirrors the part of src/ that it tests.
tests = {}

subdir('support')
subdir('color')
subdir('css')
subdir('glsl')
subdir('render')
subdir('gpu')
subdir('draw')
subdir('gradient')
subdir('stroke')
subdir('vector')
subdir('triangles')
subdir('markers')
subdir('shader')
subdir('host')
subdir('check')
subdir('cli')
subdir('fuzz')
subdir('limits')
subdir('package')
if gtk4_dep.found()
  subdir('gtk-widgets')
  subdir('gtk-windows')
endif
subdir('bench')

svg_writers = [
  'vector-gradients', 'vector-options', 'vector-strokes', 'vector-sweeps', 'triangles-vectors',
  'markers-vectors',
]
foreach name, program : tests
  env = test_env + (name in svg_writers ? svg_env : {})
  test(name, program, env: env, protocol: 'tap', args: '--tap', timeout: 600)
endforeach

if gir_dep.found()
  subdir('python')
endif
