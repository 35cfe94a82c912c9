vector_support = static_library('vector-support', 'compare.c', 'scene.c', 'viewers.c',
  dependencies: support_dep,
)

foreach name : ['gradients', 'large', 'options', 'patterns', 'random', 'sheets', 'strokes', 'sweeps']
  tests += {'vector-' + name: executable('vector-' + name, name + '.c',
    link_with: vector_support,
    dependencies: support_dep,
  )}
endforeach
