foreach name : ['cases', 'random']
  tests += {'grid-' + name: executable('grid-' + name, name + '.c', dependencies: support_dep)}
endforeach

tests += {'grid-documents': executable('grid-documents', 'documents.c',
  link_with: vector_support,
  dependencies: support_dep,
)}
