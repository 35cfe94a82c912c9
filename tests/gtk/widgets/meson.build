gtk_test_runner = find_program('xvfb-run', required: false)
if gtk_test_runner.found()
  foreach name : ['pictures', 'properties', 'text', 'export', 'live']
    test('gtk-' + name, gtk_test_runner,
      args: [
        '-a',
        executable('gtk-' + name, name + '.c', 'common.c',
          c_args: gtk_args,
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

executable('cgrad-gtk-bench', 'bench.c', gtk_sources,
  c_args: gtk_args,
  include_directories: include_directories('../../../src'),
  link_args: '-Wl,--wrap=cg_paint_fill,--wrap=cg_paint_stroke,--wrap=cg_paint_line,--wrap=cg_paint_discs',
  dependencies: gtk_deps,
)
