gobject_dep = dependency('gobject-2.0', include_type: 'system')
cairo_gobject_dep = dependency('cairo-gobject', include_type: 'system')

gnome = import('gnome')
enums_template = files('enums.c.in')[0]
gobject_enums = gnome.mkenums('enums', sources: '../../include/cgrad.h', c_template: enums_template)

libcgrad_gobject = library('cgrad-gobject',
  'boxed.c', 'buffer.c', 'flat.c', 'gjs.c', gobject_enums,
  c_args: core_args,
  dependencies: [cgrad_dep, gobject_dep, cairo_gobject_dep],
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)
install_headers('../../include/cgrad-gobject.h')

cgrad_gobject_dep = declare_dependency(
  link_with: libcgrad_gobject,
  dependencies: [cgrad_dep, gobject_dep],
)
meson.override_dependency('cgrad-gobject', cgrad_gobject_dep)

import('pkgconfig').generate(libcgrad_gobject,
  description: 'GTypes for cgrad',
  requires: [libcgrad, 'gobject-2.0'],
)
