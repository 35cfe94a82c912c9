test_env = {'CGRAD_TEST_DATA': meson.project_source_root() / '..' / 'shared' / 'data'}

# One program a file. A folder tests the folder of src/ with the same name, except that host,
# fuzz, limits, package and bench test the whole, and support holds what they share.
tests = {}

# The whole suite needs Linux and EGL. Otherwise the first group runs, on the CPU.
runs_all_tests = has_gpu and host_machine.system() == 'linux'

subdir('support')
subdir('color')
subdir('composite')
subdir('css')
subdir('raster')
subdir('draw')
subdir('vector')
subdir('core')
subdir('sources')
subdir('check')
subdir('table')

if runs_all_tests
  subdir('glsl')
  subdir('gpu')
  subdir('host')
  subdir('cli')
  subdir('fuzz')
  subdir('limits')
  subdir('package')
  if gtk4_dep.found()
    subdir('gtk')
  endif
  subdir('bench')
endif

svg_writers = [
  'core-values',
  'vector-gradients', 'vector-options', 'vector-patterns', 'vector-sheets', 'vector-strokes',
  'vector-sweeps', 'triangles-vectors', 'markers-vectors', 'grid-documents', 'mesh-vectors', 'layers-vectors',
]
long_tests = ['host-faults', 'host-soak', 'limits-documents', 'limits-memory']
foreach name, program : tests
  env = test_env + (name in svg_writers ? svg_env : {})
  test(name, program, env: env, protocol: 'tap', args: '--tap', timeout: 900,
    suite: name in long_tests ? 'long' : [],
  )
endforeach

add_test_setup('quick', is_default: true, exclude_suites: 'long')
add_test_setup('all', env: {'CGRAD_TEST_ALL': '1'})

if runs_all_tests and gir_dep.found()
  subdir('gobject')
endif
