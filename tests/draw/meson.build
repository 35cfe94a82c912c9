foreach name : ['targets', 'patterns', 'errors', 'documents', 'operators']
  tests += {name: executable(name, name + '.c', dependencies: support_dep)}
endforeach

xlib_deps = [
  dependency('cairo-xlib', include_type: 'system', required: false),
  dependency('x11', include_type: 'system', required: false),
]
xvfb_run = find_program('xvfb-run', required: false)
if xlib_deps[0].found() and xlib_deps[1].found() and xvfb_run.found()
  test('xlib', xvfb_run,
    args: ['-a', executable('xlib', 'xlib.c', dependencies: [support_dep, xlib_deps]), '--tap'],
    protocol: 'tap',
  )
else
  message('Skipping the Xlib tests: they need cairo-xlib, x11 and xvfb-run')
endif
