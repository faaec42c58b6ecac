# Every name that this game declares is a word that a larger grammar could want. Such words must yield to the game.
format: 1
name: Everyday words
extends: starter
buildings: {bank: 2, marker: 1}
tags:
  city: [region, token, spot, dead-end, country, home, neighbor]
  route: [free, paid, network, until, while, shared, open, first, another]
  ticket: [order, complete, secret]
  card: [action, coin]
numbers:
  city: [share, owner, tokens]
  route: [toll, half, place]
  ticket: [win]
  card: [money]
