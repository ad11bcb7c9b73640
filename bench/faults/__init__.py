"""Plants faults in third-party apps, for the benchmark of the audit."""
