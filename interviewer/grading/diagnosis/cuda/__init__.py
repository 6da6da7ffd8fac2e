"""Root causes of a failing CUDA file. `causes` is the way in."""
