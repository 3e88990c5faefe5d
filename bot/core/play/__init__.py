"""Use cases, one a function. Each runs whole, inside one transaction."""
