format: 1
name: My variant
extends: usa
tags: {route: [bridge]}
numbers: {route: [toll]}
