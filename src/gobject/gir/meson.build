scanner_args = [
  '--accept-unprefixed',
  '--identifier-filter-cmd=sed -f "@0@"'.format(meson.current_source_dir() / 'camel-case.sed'),
]

cgrad_gir = gnome.generate_gir(libcgrad_gobject, libcgrad,
  sources: files('../../../include/cgrad.h', '../../../include/cgrad-gobject.h'),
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
girs = {'cgrad-gobject': cgrad_gir[0]}
typelibs = [cgrad_gir[1]]

if gtk4_dep.found()
  cgrad_gtk_gir = gnome.generate_gir(libcgrad_gtk4,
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
  )
  girs += {'cgrad-gtk4': cgrad_gtk_gir[0]}
  typelibs += cgrad_gtk_gir[1]
endif

# Each has the name of its pkg-config file, so that `valac --pkg` finds both.
vapis = {}
if find_program('vapigen', required: get_option('vapi')).found()
  vapis += {'cgrad-gobject': gnome.generate_vapi('cgrad-gobject',
    sources: [cgrad_gir[0], 'Cgrad-1.0-custom.vala'],
    packages: ['gobject-2.0', 'cairo'],
    install: true,
  )}
  if gtk4_dep.found()
    vapis += {'cgrad-gtk4': gnome.generate_vapi('cgrad-gtk4',
      sources: cgrad_gtk_gir[0],
      packages: [vapis['cgrad-gobject'], 'gtk4'],
      install: true,
    )}
  endif
endif

has_vala = vapis != {} and add_languages('vala', native: false, required: false)
if has_vala
  # For the example and the tests. valac's C does not meet our warnings.
  vala_program = {
    'c_args': '-w',
    'dependencies': [vapis['cgrad-gobject'], cgrad_gobject_dep, m_dep],
  }
endif

# What a program needs to use the typelibs before they are installed.
typelib_env = environment()
typelib_env.prepend('GI_TYPELIB_PATH', meson.current_build_dir())
typelib_env.prepend('PYTHONPATH', meson.current_source_dir() / '..' / 'python')
foreach folder : ['', 'gobject', 'gtk']
  typelib_env.append('LD_LIBRARY_PATH', meson.project_build_root() / 'src' / folder)
endforeach
meson.add_devenv(typelib_env)

python = find_program(get_option('python'))
site_folder = run_command(python, files('site-folder.py'), get_option('prefix'), check: true)
install_data(
  '../python/gi/overrides/Cgrad.py',
  '../python/gi/overrides/_cgrad_arrays.py',
  '../python/gi/overrides/_cgrad_calls.py',
  install_dir: site_folder.stdout().strip() / 'gi' / 'overrides',
)
