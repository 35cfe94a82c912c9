table_dep = declare_dependency(
  link_with: static_library('cgrad-table', 'date.c', 'heading.c', 'number.c', 'rows.c', 'table.c',
    include_directories: include_directories('..'),
    dependencies: [glib_dep, m_dep],
    gnu_symbol_visibility: 'hidden',
  ),
  include_directories: include_directories('..'),
  dependencies: [glib_dep, m_dep],
)
