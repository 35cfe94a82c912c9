bench_sources = files(
  'harness/files.c', 'harness/main.c', 'harness/memory.c', 'harness/runner.c',
  'harness/timing.c', 'harness/choice.c', 'harness/probe.c', 'harness/skia.c', 'harness/start.c',
  # Suites, listed in harness/main.c
  'auto.c', 'knobs.c', 'gradient-skia.c', 'start.c', 'threads.c', 'frames.c', 'frames-scenes.c',
  'gradient.c', 'gradient-peers.c', 'radial-linear.c', 'sweep.c', 'sweep-peers.c',
  'stroke.c', 'stroke-peers.c', 'stroke-routes.c', 'redraw.c', 'triangles.c', 'fields.c', 'markers.c', 'shader.c', 'vectors.c',
)
bench_deps = [core_dep, dependency('pixman-1', version: '>= 0.40', include_type: 'system')]
bench_args = ['-DSKIA_SCRIPT="@0@"'.format(meson.current_source_dir() / 'gradient-skia.js')]
bench_rpath = []

blend2d_dep = dependency('blend2d', modules: 'blend2d::blend2d', include_type: 'system',
                         required: false)
if blend2d_dep.found()
  bench_sources += files('harness/blend2d.c', 'frames-blend2d.c', 'gradient-blend2d.c')
  bench_deps += blend2d_dep
  bench_args += '-DHAVE_BLEND2D'
  # Meson sets no run path for a CMake package.
  foreach prefix : get_option('cmake_prefix_path')
    bench_rpath += prefix / 'lib'
  endforeach
endif

qt_dep = dependency('Qt6Gui', method: 'pkg-config', include_type: 'system', required: false)
if qt_dep.found() and add_languages('cpp', native: false, required: false)
  bench_sources += files('harness/qt.cpp', 'gradient-qt.cpp')
  bench_deps += qt_dep
  bench_args += '-DHAVE_QT'
endif

executable('cgrad-bench', bench_sources,
  c_args: bench_args,
  cpp_args: ['-std=c++17', '-fPIC'], # As Qt's headers demand.
  build_rpath: ':'.join(bench_rpath),
  include_directories: include_directories('..'),
  dependencies: bench_deps,
)

executable('cgrad-bench-chart', 'chart/main.c', 'chart/plot.c', 'chart/results.c',
  include_directories: include_directories('..'),
  dependencies: [cgrad_dep, glib_dep, m_dep],
)
