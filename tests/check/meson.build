tests += {'radial-check': executable('radial-check', 'radial-check.c', dependencies: support_dep)}
