# Programs run in real windows on an X server of the test's own, and are judged by its pixels.
xvfb_run = find_program('xvfb-run')
x11_dep = dependency('x11', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')

window_programs = {
  'sharp': [
    executable('probe', 'probe.c',
      c_args: '-D_GNU_SOURCE',
      dependencies: [cgrad_gtk4_dep, cc.find_library('dl')],
    ),
  ],
}
if get_option('examples')
  window_programs += {'examples': gtk_examples}
endif

foreach name, programs : window_programs
  test('gtk-windows-' + name, xvfb_run,
    args: [
      '--auto-servernum', '--server-args=-screen 0 2000x1400x24',
      executable('gtk-windows-' + name, name + '.c', 'screen.c',
        dependencies: [gio_dep, x11_dep, m_dep],
      ),
      '--tap',
    ],
    env: {'G_TEST_BUILDDIR': meson.project_build_root()},
    depends: programs,
    protocol: 'tap',
    timeout: 600,
    # Two xvfb-run that start together can pick one display.
    is_parallel: false,
  )
endforeach
