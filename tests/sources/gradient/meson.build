gradient_support = static_library('gradient-support', 'rule.c', dependencies: support_dep)

gradient_tests = {'cases': [], 'edges': [], 'errors': [], 'from-pattern': []}
json_dep = dependency('json-glib-1.0', include_type: 'system', required: runs_all_tests)
if json_dep.found()
  gradient_tests += {'wpt': json_dep}
endif

foreach name, needs : gradient_tests
  tests += {'gradient-' + name: executable('gradient-' + name, name + '.c',
    link_with: gradient_support,
    dependencies: [support_dep, needs],
  )}
endforeach

foreach name : ['radial-random', 'ramp-edges', 'sweep-cases', 'sweep-random']
  tests += {name: executable(name, name + '.c', dependencies: [support_dep, pixman_dep])}
endforeach
