gtk_examples = {}
if gtk3_dep.found()
  gtk_examples += {'gtk3': executable('gtk3', 'gtk3.c', dependencies: [cgrad_dep, gtk3_dep])}
endif
