tests += {'table-read': executable('read', 'read.c', dependencies: table_dep)}
