import gc

# A worker comes to hold hundreds of engines, and the collector would walk them all far too often.
gc.set_threshold(50_000, 20, 50)
