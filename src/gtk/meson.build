gtk_sources = files(
  'chart.c', 'export.c', 'frame.c', 'gauge.c', 'gauge-arc.c', 'gauge-draw.c',
  'library.c', 'motion.c', 'numbers.c', 'paint.c', 'paintable.c', 'palette.c', 'percentages.c',
  'pie.c', 'pie-draw.c', 'pie-text.c', 'setting.c', 'theme.c',
  'plot/area.c', 'plot/axes.c', 'plot/axis.c', 'plot/band.c', 'plot/bars.c', 'plot/calendar.c',
  'plot/crosshair.c', 'plot/describe.c', 'plot/format.c', 'plot/heat-map.c', 'plot/input.c',
  'plot/layers.c', 'plot/legend.c', 'plot/line.c', 'plot/marks.c', 'plot/plot.c', 'plot/samples.c',
  'plot/scroll.c', 'plot/series.c', 'plot/smooth.c', 'plot/text.c', 'plot/ticks.c',
  'plot/tracer.c', 'plot/view.c', 'plot/zoom.c',
)
gtk_args = [
  '-DG_LOG_DOMAIN="cgrad-gtk"',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
]
gtk_deps = [cgrad_gobject_dep, gtk4_dep, m_dep, export_dep, table_dep]

gtk_sources += gnome.mkenums('enums',
  sources: '../../include/cgrad-gtk.h',
  c_template: enums_template,
)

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
