bindings = run_command(python, '-c', 'import cairo, gi; gi.require_foreign("cairo")', check: false)
if bindings.returncode() != 0
  warning('Leaving out the Python tests: @0@ lacks PyGObject or pycairo'.format(python.full_path()))
  subdir_done()
endif

foreach name : ['arrays', 'drawing', 'maps', 'memory', 'programs', 'typelib']
  test('python-' + name, python,
    args: [tap_runner, files(name + '.py')],
    env: python_env, depends: typelibs, protocol: 'tap', timeout: 600,
  )
endforeach

xvfb_run = find_program('xvfb-run', required: false)
if gtk4_dep.found() and xvfb_run.found()
  test('python-widgets', xvfb_run,
    args: [
      '--auto-servernum', 'env', 'GDK_BACKEND=x11', 'GTK_A11Y=none',
      python.full_path(), tap_runner, files('widgets.py'),
    ],
    env: python_env, depends: typelibs, protocol: 'tap', timeout: 600,
  )
endif
