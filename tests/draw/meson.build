foreach name : ['targets', 'fills', 'patterns', 'moved-patterns', 'errors', 'documents', 'operators']
  tests += {name: executable(name, name + '.c', dependencies: support_dep)}
endforeach
tests += {'deep': executable('deep', 'deep.c', dependencies: support_dep)}

xlib_deps = [
  dependency('cairo-xlib', include_type: 'system', required: false),
  dependency('x11', include_type: 'system', required: false),
]
xvfb_run = find_program('xvfb-run', required: false)
if xlib_deps[0].found() and xlib_deps[1].found() and xvfb_run.found()
  xlib = executable('xlib', 'xlib.c', dependencies: [support_dep, xlib_deps])
  foreach name, depth : {'xlib': '24', 'xlib-30': '30'}
    test(name, xvfb_run,
      args: ['-a', '-s', '-screen 0 640x480x' + depth, xlib, '--tap'],
      protocol: 'tap',
    )
  endforeach
else
  message('Skipping the Xlib tests: they need cairo-xlib, x11 and xvfb-run')
endif
