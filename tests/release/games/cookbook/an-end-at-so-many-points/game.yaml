format: 1
name: My variant
extends: usa
