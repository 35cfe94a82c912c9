foreach name : ['sweep-cases', 'sweep-random', 'ramp-edges']
  tests += {name: executable(name, name + '.c', dependencies: [support_dep, pixman_dep])}
endforeach
