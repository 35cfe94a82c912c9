gtk_sources = files(
  'axis.c', 'chart.c', 'export.c', 'frame.c', 'gauge.c', 'paint.c', 'library.c', 'line.c', 'motion.c',
  'numbers.c', 'paintable.c', 'percentages.c', 'pie.c', 'pie-draw.c', 'pie-text.c', 'plot.c',
  'plot-draw.c', 'plot-marks.c', 'plot-text.c', 'setting.c',
)
gtk_args = [
  '-DG_LOG_DOMAIN="cgrad-gtk"',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
]
gtk_deps = [cgrad_gobject_dep, gtk4_dep, m_dep, export_dep, table_dep]

libcgrad_gtk4 = library('cgrad-gtk4', gtk_sources,
  c_args: gtk_args,
  dependencies: gtk_deps,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)
install_headers('../../include/cgrad-gtk.h')

cgrad_gtk4_dep = declare_dependency(
  link_with: libcgrad_gtk4,
  dependencies: [cgrad_gobject_dep, gtk4_dep],
)
meson.override_dependency('cgrad-gtk4', cgrad_gtk4_dep)

import('pkgconfig').generate(libcgrad_gtk4,
  description: 'Gradient charts and drawing for GTK 4',
  requires: [libcgrad, libcgrad_gobject, 'gtk4'],
)
