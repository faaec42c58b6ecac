format: 1
name: Prices
extends: starter-sails
players: {min: 2, max: 4}
buildings: {harbor: 2, depot: 2}
tags: {route: [ice, ferry, gift, pass]}
numbers: {route: [locks]}
