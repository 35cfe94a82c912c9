gnome = import('gnome')

# cgrad.h has no annotations, so the scanner reads a copy that has.
annotated_header = custom_target(
  input: ['../../../include/cgrad.h', '../../../include/cgrad-gobject.h'],
  output: 'cgrad-annotated.h',
  command: [find_program('annotate.py'), '@INPUT@'],
  capture: true,
)

scanner_args = [
  '--accept-unprefixed',
  '--identifier-filter-cmd=sed -f "@0@"'.format(meson.current_source_dir() / 'camel-case.sed'),
]

cgrad_gir = gnome.generate_gir(libcgrad_gobject, libcgrad,
  sources: annotated_header,
  namespace: 'Cgrad',
  nsversion: '1.0',
  identifier_prefix: 'Cgrad',
  symbol_prefix: 'cgrad',
  header: 'cgrad-gobject.h',
  export_packages: 'cgrad-gobject',
  includes: ['GObject-2.0', 'cairo-1.0'],
  extra_args: scanner_args,
  fatal_warnings: get_option('werror'),
  install: true,
)
typelibs = [cgrad_gir[1]]

if gtk4_dep.found()
  typelibs += gnome.generate_gir(libcgrad_gtk4,
    sources: files('../../../include/cgrad-gtk.h'),
    namespace: 'CgradGtk',
    nsversion: '1.0',
    identifier_prefix: 'CgradGtk',
    symbol_prefix: 'cgrad_gtk',
    header: 'cgrad-gtk.h',
    export_packages: 'cgrad-gtk4',
    includes: [cgrad_gir[0], 'Gtk-4.0'],
    dependencies: cgrad_gtk4_dep,
    fatal_warnings: get_option('werror'),
    install: true,
  )[1]
endif

# What a program needs to use the typelibs before they are installed.
python_env = environment()
python_env.prepend('GI_TYPELIB_PATH', meson.current_build_dir())
python_env.prepend('PYTHONPATH', meson.current_source_dir() / '..' / 'python')
foreach folder : ['', 'gobject', 'gtk']
  python_env.append('LD_LIBRARY_PATH', meson.project_build_root() / 'src' / folder)
endforeach
meson.add_devenv(python_env)

python = find_program(get_option('python'))
site_folder = run_command(python, files('site-folder.py'), get_option('prefix'), check: true)
install_data(
  '../python/gi/overrides/Cgrad.py',
  '../python/gi/overrides/_cgrad_arrays.py',
  '../python/gi/overrides/_cgrad_calls.py',
  install_dir: site_folder.stdout().strip() / 'gi' / 'overrides',
)
