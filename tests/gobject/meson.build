if has_vala
  test('vala-vapi', executable('vapi', 'vapi.vala', kwargs: vala_program),
    args: '--tap', protocol: 'tap',
  )
endif

bindings = run_command(python, '-c', 'import cairo, gi; gi.require_foreign("cairo")', check: false)
if bindings.returncode() != 0
  warning('Leaving out the Python tests: @0@ lacks PyGObject or pycairo'.format(python.full_path()))
  subdir_done()
endif

foreach name : ['arrays', 'drawing', 'maps', 'memory', 'programs', 'typelib']
  test('python-' + name, python,
    args: [tap_runner, files(name + '.py')],
    env: typelib_env, depends: typelibs, protocol: 'tap', timeout: 600,
  )
endforeach

gir_names = ['Cgrad-1.0.gir'] + (gtk4_dep.found() ? ['CgradGtk-1.0.gir'] : [])
test('gobject-annotations', python,
  args: [tap_runner, files('annotations.py'), gir_names],
  env: typelib_env, depends: typelibs, protocol: 'tap', timeout: 600,
)

if is_variable('vala_dial')
  test('vala-programs', python,
    args: [tap_runner, files('vala.py'), vala_dial, meson.global_build_root(), vapis.keys()],
    env: typelib_env, depends: typelibs, protocol: 'tap', timeout: 600,
  )
endif

if find_program('gjs', required: false).found()
  test('javascript', python,
    args: [tap_runner, files('javascript.py')],
    env: typelib_env, depends: typelibs, protocol: 'tap', timeout: 600,
  )
endif

xvfb_run = find_program('xvfb-run', required: false)
if gtk4_dep.found() and xvfb_run.found()
  test('python-widgets', xvfb_run,
    args: [
      '--auto-servernum', 'env', 'GDK_BACKEND=x11', 'GTK_A11Y=none',
      python.full_path(), tap_runner, files('widgets.py'),
    ],
    env: typelib_env, depends: typelibs, protocol: 'tap', timeout: 600,
  )
endif
