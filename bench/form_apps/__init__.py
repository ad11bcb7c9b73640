"""Forms by third parties, served locally, that `tapwright fill` is measured on."""
