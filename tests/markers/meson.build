foreach name : ['cases', 'errors', 'random']
  tests += {'markers-' + name: executable('markers-' + name, name + '.c', dependencies: support_dep)}
endforeach

tests += {'markers-vectors': executable('markers-vectors', 'vectors.c',
  link_with: vector_support,
  include_directories: include_directories('..'),
  dependencies: support_dep,
)}
