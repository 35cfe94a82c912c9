# Gives the scanner CgradRadialCheck for cgrad_radial_check_t.
/^cgrad_.*_t$/ {
    s/_t$//
    s/\(^\|_\)\([a-z]\)/\u\2/g
}
