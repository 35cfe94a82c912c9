stroke_support = static_library('stroke-support', 'check.c', dependencies: support_dep)

foreach name : ['cases', 'continuity', 'coverage', 'errors', 'patterns', 'polylines',
                'ramps', 'random', 'widths'] + (has_gpu ? ['compute', 'redraw'] : [])
  tests += {'stroke-' + name: executable('stroke-' + name, name + '.c',
    link_with: stroke_support,
    dependencies: support_dep,
  )}
endforeach
