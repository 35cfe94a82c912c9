foreach name : ['cases', 'random']
  tests += {'triangles-' + name: executable('triangles-' + name, name + '.c',
    dependencies: support_dep,
  )}
endforeach

tests += {'triangles-vectors': executable('triangles-vectors', 'vectors.c',
  link_with: vector_support,
  dependencies: support_dep,
)}
