tests += {'composite-write': executable('composite-write', 'write.c', dependencies: support_dep)}
