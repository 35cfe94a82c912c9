gtk_test_runner = find_program('xvfb-run', required: false)
if gtk_test_runner.found()
  gtk_test_helpers = {
    'axes': 'labels.c',
    'export': [],
    'gauge': 'labels.c',
    'input': 'labels.c',
    'live': [],
    'pictures': [],
    'properties': [],
    'scroll': [],
    'series': [],
    'text': 'labels.c',
  }
  gtk_test_common = static_library('gtk-common', 'common.c',
    c_args: gtk_args,
    dependencies: cgrad_gtk4_dep,
  )
  foreach name, helpers : gtk_test_helpers
    test('gtk-' + name, gtk_test_runner,
      args: [
        '-a',
        executable('gtk-' + name, name + '.c', helpers,
          c_args: gtk_args,
          link_with: gtk_test_common,
          dependencies: [cgrad_gtk4_dep, m_dep],
        ),
        '--tap',
      ],
      protocol: 'tap',
      # Two of xvfb-run can pick one display.
      is_parallel: false,
      timeout: 300,
    )
  endforeach
else
  message('Skipping the tests of the GTK widgets: they need xvfb-run')
endif

executable('cgrad-gtk-bench', 'bench.c',
  objects: libcgrad_gtk4.extract_all_objects(recursive: false),
  c_args: gtk_args,
  link_args: '-Wl,--wrap=cg_paint_fill,--wrap=cg_paint_shape,--wrap=cg_paint_stroke,--wrap=cg_paint_path,--wrap=cg_paint_line,--wrap=cg_paint_discs',
  dependencies: gtk_deps,
)
