tap_runner = files('../gobject/tap.py')

# The header on its own, in the oldest C and C++ that users may have.
tests += {
  'package-c99': executable('header-c99', 'header.c',
    c_args: '-pedantic-errors',
    override_options: 'c_std=c99',
    dependencies: cgrad_dep,
  ),
}
if add_languages('cpp', native: false, required: false)
  tests += {
    'package-c++': executable('header-cpp', 'header.cpp',
      cpp_args: '-pedantic-errors',
      override_options: 'cpp_std=c++11',
      dependencies: cgrad_dep,
    ),
  }
endif

if get_option('default_library') != 'static'
  libraries = {'cgrad': libcgrad}
  if is_variable('libcgrad_gobject')
    libraries += {'cgrad-gobject': libcgrad_gobject}
  endif
  if gtk4_dep.found()
    libraries += {'cgrad-gtk': libcgrad_gtk4}
  endif
  foreach name, library : libraries
    test('package-lib' + name, find_program('library.sh'),
      args: [library, files('../../include' / name + '.h', name + '.symbols')],
      protocol: 'tap',
    )
  endforeach
endif

manual_env = environment({'CC': ' '.join(cc.cmd_array()), 'CGRAD': cgrad_command.full_path()})
manual_needs = [cgrad_command]
if lowdown.found()
  manual_env.set('MAN_PAGE', man_page.full_path())
  manual_needs += man_page
endif
test('package-manual', find_program('python3'),
  args: [tap_runner, files('manual.py')],
  env: manual_env, depends: manual_needs, protocol: 'tap', timeout: 600,
)

test('package-layers', find_program('layers.sh'), args: meson.project_source_root(), protocol: 'tap')
