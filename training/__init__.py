"""Makes the weights in `runtime/understanding/weights/`. Run it with `make model`."""
