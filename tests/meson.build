test_env = environment({
  'CGRAD_TEST_DATA': meson.project_source_root() / '..' / 'shared' / 'data',
})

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

foreach name, program : tests
  test(name, program, env: test_env, protocol: 'tap', args: '--tap', timeout: 600)
endforeach

if gir_dep.found()
  subdir('python')
endif
