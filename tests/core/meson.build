tests += {'core-values': executable('core-values', 'values.c',
  link_with: vector_support,
  dependencies: support_dep,
)}
