format: 1
name: Doubtful sentences
extends: starter-sails
