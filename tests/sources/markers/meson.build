foreach name : ['cases', 'errors', 'random']
  tests += {'markers-' + name: executable('markers-' + name, name + '.c', dependencies: support_dep)}
endforeach

tests += {'markers-vectors': executable('markers-vectors', 'vectors.c',
  link_with: vector_support,
  dependencies: support_dep,
)}
