# Linked into both the command and libcgrad-gtk4.
export_library = static_library('cgrad-export', 'file.c', 'os-@0@.c'.format(os), 'svg-ids.c',
  include_directories: include_directories('..'),
  dependencies: glib_dep,
  gnu_symbol_visibility: 'hidden',
)
export_dep = declare_dependency(
  link_with: export_library,
  include_directories: include_directories('..'),
  dependencies: glib_dep,
)
