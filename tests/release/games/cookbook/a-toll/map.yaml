change:
  routes:
    - {from: Chicago, to: Duluth, tags: [bridge], numbers: {toll: 3}}
