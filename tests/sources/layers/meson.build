foreach name : ['cases', 'random']
  tests += {'layers-' + name: executable('layers-' + name, name + '.c', dependencies: support_dep)}
endforeach

tests += {'layers-vectors': executable('layers-vectors', 'vectors.c',
  link_with: vector_support,
  dependencies: support_dep,
)}
