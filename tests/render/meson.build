foreach name : ['sweep-cases', 'sweep-random', 'radial-random', 'ramp-edges', 'stroke-random']
  tests += {name: executable(name, name + '.c', dependencies: [support_dep, pixman_dep])}
endforeach
