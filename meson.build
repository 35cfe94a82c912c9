project('cgrad', 'c',
  version: '0.1.0',
  meson_version: '>= 0.61',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_id() == 'gcc' ? '-Wcast-qual' : [], # clang would report the casts in GLib's macros.
  cc.get_supported_arguments(
    '-Wconversion', '-Wno-sign-conversion', '-Wformat=2', '-Wmissing-prototypes',
    '-Wpointer-arith', '-Wshadow', '-Wstrict-prototypes', '-Wundef', '-Wvla', '-Wwrite-strings',
    '-fno-math-errno',
  ),
  '-DCGRAD_VERSION_STRING="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_68',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_68',
  language: 'c',
)

# A folder that calls the operating system has an os.h, and an os-NAME.c for each of these.
os = host_machine.system() == 'windows' ? 'windows' : 'posix'
if os == 'windows'
  # MinGW's isnan and isinf cast to float in branches not taken, and its own printf knows %zu.
  add_project_arguments('-Wno-float-conversion', '-D__USE_MINGW_ANSI_STDIO=1', language: 'c')
endif
if os == 'windows' and get_option('default_library') != 'static'
  add_project_arguments('-DCGRAD_BUILDING_DLL', language: 'c')
endif

cairo_dep = dependency('cairo', version: '>= 1.16', include_type: 'system')
glib_dep = dependency('glib-2.0', version: '>= 2.68', include_type: 'system')
m_dep = cc.find_library('m', required: false)

egl_dep = dependency('egl', method: 'pkg-config', required: get_option('gpu'))
gles_dep = dependency('glesv2', method: 'pkg-config', required: get_option('gpu'))
has_gpu = egl_dep.found() and gles_dep.found()
summary('GPU back end and GLSL', has_gpu, bool_yn: true)

gtk4_dep = dependency('gtk4', version: '>= 4.8', required: get_option('gtk'),
  include_type: 'system',
)
# Only an example uses GTK 3.
gtk3_dep = dependency(gtk4_dep.found() ? 'gtk+-3.0' : '', required: false, include_type: 'system')
gir_dep = dependency('gobject-introspection-1.0', required: get_option('introspection').require(
  get_option('default_library') != 'static',
  error_message: 'typelibs need shared libraries',
))

public_include = include_directories('include')
install_headers('include/cgrad.h')
install_data('src/color/maps-notice.md', install_dir: get_option('datadir') / 'doc' / 'cgrad')

has_asan = get_option('b_sanitize').contains('address')
svg_leaks = 'print_suppressions=0:suppressions="@0@"'.format(
  meson.project_source_root() / '.ci' / 'svg-leaks.supp')
svg_env = has_asan ? {'LSAN_OPTIONS': svg_leaks} : {}

subdir('shaders')
subdir('src')
subdir('docs')
if get_option('examples') and not meson.is_subproject()
  subdir('examples')
endif
if get_option('tests') and not meson.is_subproject()
  subdir('tests')
endif
