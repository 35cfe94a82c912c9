foreach name : ['cases', 'from-cairo', 'random']
  tests += {'mesh-' + name: executable('mesh-' + name, name + '.c', dependencies: support_dep)}
endforeach

tests += {'mesh-vectors': executable('mesh-vectors', 'vectors.c',
  link_with: vector_support,
  dependencies: support_dep,
)}
