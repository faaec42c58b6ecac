remove: [small-double]
