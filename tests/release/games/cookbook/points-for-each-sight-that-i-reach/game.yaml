format: 1
name: My variant
extends: usa
tags: {city: [sight]}
numbers: {city: [fame]}
