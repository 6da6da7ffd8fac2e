"""Root causes of a failing Triton file. `causes` is the way in."""
