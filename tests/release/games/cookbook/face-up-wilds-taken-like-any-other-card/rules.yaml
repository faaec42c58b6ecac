remove: [wild-pick]
