tap_runner = files('../python/tap.py')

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
  test('package-library', find_program('library.sh'),
    args: [libcgrad, files('../../include/cgrad.h')],
    protocol: 'tap',
  )
endif
