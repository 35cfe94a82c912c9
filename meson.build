project('cgrad', 'c',
  version: '0.1.0',
  meson_version: '>= 0.61',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wcast-qual', '-Wconversion', '-Wno-sign-conversion', '-Wformat=2', '-Wmissing-prototypes',
    '-Wpointer-arith', '-Wshadow', '-Wstrict-prototypes', '-Wundef', '-Wvla', '-Wwrite-strings',
    '-fno-math-errno',
  ),
  '-DCGRAD_VERSION_STRING="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_68',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_68',
  language: 'c',
)

cairo_dep = dependency('cairo', version: '>= 1.16', include_type: 'system')
glib_dep = dependency('glib-2.0', version: '>= 2.68', include_type: 'system')
m_dep = cc.find_library('m')

public_include = include_directories('include')
install_headers('include/cgrad.h')
install_data('src/color/maps-notice.md', install_dir: get_option('datadir') / 'doc' / 'cgrad')

subdir('shaders')
subdir('src')
if get_option('examples')
  subdir('examples')
endif
if get_option('tests')
  subdir('tests')
endif
