ideas: [a second deck of tickets]
