json_dep = dependency('json-glib-1.0', include_type: 'system')
gradient_support = static_library('gradient-support', 'rule.c', dependencies: support_dep)

foreach name, needs : {'cases': [], 'edges': [], 'errors': [], 'from-pattern': [], 'wpt': json_dep}
  tests += {'gradient-' + name: executable('gradient-' + name, name + '.c',
    link_with: gradient_support,
    dependencies: [support_dep, needs],
  )}
endforeach

foreach name : ['radial-random', 'ramp-edges', 'sweep-cases', 'sweep-random']
  tests += {name: executable(name, name + '.c', dependencies: [support_dep, pixman_dep])}
endforeach
