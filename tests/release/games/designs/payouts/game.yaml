format: 1
name: Payouts
extends: starter-sails
players: {min: 2, max: 4}
tags: {city: [capital], route: [scenic], ticket: [express]}
numbers: {city: [fame], route: [views], ticket: [mail]}
