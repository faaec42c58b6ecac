# House rules as a designer might first type them. A model wrote them, and labelled each with its meaning in the
# grammar's own words (`means`) or with the lint code that should answer it (`answer`). A seeded draw split the
# first 100. Under `kinds`, each shows one more kind of English.
worked-on:
- board: usa
  typed: At the end of the game, each player loses 1 point for every 2 cards in their hand.
  means: at the end, lose 1 for every 2 cards in your hand
- board: usa
  typed: A player who has completed all of their tickets scores a 10 point bonus.
  means: at the end, score 10 if you have completed all your tickets
- board: europe
  typed: When you build a station, draw 2 cards.
  means: when you build a station, draw 2 train cards
- board: usa
  typed: Tickets worth 20 or more points give 5 bonus points when completed.
  means: when you complete a ticket where (its points is at least 20), score 5
- board: world
  typed: A player cannot have more than two harbors.
  means: you cannot build a harbor if you have at least 2 harbors
- board: usa
  typed: After claiming a route, draw 1 card from the deck.
  means: when you claim a route, draw 1 card from the deck
- board: usa
  typed: Routes that are black cannot be claimed before round 4.
  means: you cannot claim a black route if the number of rounds is fewer than 3
- board: world
  typed: Land routes are worth 1 extra point per space.
  means: when you claim a train route, score 1 per space
- board: usa
  typed: Each player starts the game with 5 train cards.
  answer: clause-syntax
- board: europe
  typed: Tunnels longer than 3 spaces cost an extra card.
  answer: ambiguous-clause
- board: world
  typed: You may not exchange pieces after round 10.
  means: you cannot exchange a piece if the number of rounds is at least 10
- board: usa
  typed: Nobody may claim a route to Las Vegas until round 5.
  means: you cannot claim a route at "Las Vegas" if the number of rounds is fewer than 4
- board: usa
  typed: At the end of the game, unused trains are worth -1 point each.
  means: at the end, lose 1 for each of your remaining trains
- board: usa
  typed: You may not draw tickets while you have a ticket you have not completed.
  means: you cannot draw a ticket if you have an unfinished ticket
- board: world
  typed: The player with the most sea routes earns 10 points at the end of the game.
  means: at the end, score 10 if you have the most ship routes
- board: usa
  typed: Score 5 points at the end of the game if you have no cards left.
  means: at the end, score 5 if you have no cards
- board: usa
  typed: When you claim a route that touches another player's route, score 1 point.
  means: when you claim a route where (there is a rival route at it), score 1
- board: usa
  typed: Whoever has the most gray routes scores 7 points at the end of the game.
  means: at the end, score 7 if you have the most gray routes
- board: usa
  typed: Locomotives cannot be used on gray routes.
  means: to claim a gray route, pay at most 0 wild cards
- board: usa
  typed: Face-up locomotives count as one card when drawing.
  answer: clause-syntax
- board: europe
  typed: Only players with a route to London may claim ferries.
  means: you cannot claim a ferry unless you reach "London"
- board: usa
  typed: If a player has fewer than 10 trains, they cannot draw tickets.
  means: you cannot draw a ticket if the number of your trains is fewer than 10
- board: europe
  typed: At the end of the game the player with the most stations on the board loses 5 points.
  means: at the end, lose 5 if you have the most stations on the board
- board: usa
  typed: You must have completed a ticket before you can claim a route of length 6.
  means: you cannot claim a route of length 6 unless you have a completed ticket
- board: world
  typed: Sea routes cannot be claimed in the first two rounds.
  means: you cannot claim a ship route if the number of rounds is fewer than 2
- board: usa
  typed: The player in last place draws an extra card at the start of their turn.
  means: at the start of your turn, draw 1 train card if you are last in your score
- board: usa
  typed: If you claim a route of length 1, you may take another turn.
  answer: clause-syntax
- board: usa
  typed: Claiming a route to Chicago costs an additional locomotive.
  means: to claim a route at "Chicago", also pay 1 wild card
- board: usa
  typed: You cannot draw tickets in the first five rounds.
  means: you cannot draw a ticket if the number of rounds is fewer than 5
- board: europe
  typed: Stations cannot be built in Paris.
  means: you cannot build a station at "Paris"
- board: usa
  typed: White routes can be paid for with cards of any color.
  means: to claim a white route, instead pay train cards worth its length in any color
- board: usa
  typed: When a player completes a ticket, they immediately score 3 points.
  means: when you complete a ticket, score 3
- board: usa
  typed: The game ends when a player has completed six tickets.
  answer: secret-read
- board: usa
  typed: Red routes are worth double points.
  means: when you claim a red route, score route-points for its length
- board: usa
  typed: During the last round, players may not draw tickets.
  answer: clause-syntax
- board: world
  typed: Completed tour tickets score 5 extra points.
  means: at the end, score 5 for each of your completed tour tickets
- board: usa
  typed: In a two player game, routes to Miami are closed.
  means: you cannot claim a route at "Miami" if the number of players is 2
- board: usa
  typed: Incomplete tickets cost only half their value.
  answer: clause-syntax
  with-its-rules: true
- board: usa
  typed: You cannot claim more than three routes out of Kansas City.
  means: you cannot claim a route at "Kansas City" if you have at least 3 routes at "Kansas City"
- board: usa
  typed: When another player claims a route touching Salt Lake City, you draw one card.
  means: when you claim a route at "Salt Lake City", each rival draws 1 train card
- board: usa
  typed: The player with the fewest trains left gets 5 bonus points.
  means: at the end, score 5 if you have the fewest trains left
- board: europe
  typed: You may not claim a tunnel unless you have at least 6 cards in your hand.
  means: you cannot claim a tunnel unless you have at least 6 cards
- board: europe
  typed: Stations may not be built during the first 3 rounds.
  means: you cannot build a station if the number of rounds is fewer than 3
- board: usa
  typed: A player with no completed tickets loses 10 points at the end of the game.
  means: at the end, lose 10 if you have no completed tickets
- board: europe
  typed: No player may own more than 4 tunnels.
  means: you cannot claim a tunnel if you have at least 4 tunnels
- board: usa
  typed: Players can't draw cards if they have 15 or more cards in hand.
  means: you cannot take a card if you have at least 15 cards
- board: usa
  typed: Drawing tickets costs 2 points.
  answer: ambiguous-clause
- board: europe
  typed: Ferry routes require one additional locomotive.
  means: to claim a ferry, also pay 1 wild card
- board: usa
  typed: Players who reach both Vancouver and Boston get 12 points at the end of the game.
  means: at the end, score 12 if you reach "Vancouver" and you reach "Boston"
- board: usa
  typed: The player with the most completed tickets gets 15 points.
  means: at the end, score 15 if you have the most completed tickets
held-out:
- board: usa
  typed: At the start of each turn, a player with no cards draws 2 cards.
  means: at the start of your turn, players with no cards draw 2 train cards
- board: usa
  typed: The first player to connect Los Angeles to Miami scores 10 points.
  means: the first player to connect "Los Angeles" to "Miami" scores 10
- board: world
  typed: Each ship left over at the end of the game costs you 1 point.
  means: at the end, lose 1 for each of your ships left
- board: usa
  typed: Players may trade cards with each other on their turn.
  answer: clause-syntax
- board: europe
  typed: You lose 5 points at the end of the game if you haven't built any stations.
  means: at the end, lose 5 if you have no stations
- board: usa
  typed: The player with the highest score cannot draw tickets.
  means: you cannot draw a ticket if you lead in your score
- board: usa
  typed: Whenever a player claims a route of 6 spaces, they draw a card.
  means: when you claim a route of length 6, draw 1 train card
- board: europe
  typed: Each unused station is worth 6 points at the end of the game.
  answer: ambiguous-clause
- board: usa
  typed: The longest route is worth 15 points.
  answer: ambiguous-clause
- board: europe
  typed: Score 2 points for each ferry you own at the end of the game.
  means: at the end, score 2 for each of your ferries
- board: europe
  typed: Building a station costs 2 cards of the same color.
  means: to build a station, instead pay 2 cards in one color
- board: usa
  typed: While you have 3 or more unfinished tickets, you can't draw more tickets.
  means: you cannot draw a ticket if you have at least 3 unfinished tickets
- board: usa
  typed: Double routes can only be used with 4 or more players.
  answer: clause-syntax
- board: usa
  typed: For every 3 routes you own, score 2 points at the end of the game.
  means: at the end, score 2 for every 3 routes you have
- board: usa
  typed: A player may not hold more than 5 tickets.
  answer: ambiguous-clause
- board: europe
  typed: A player who connects London to Constantinople gains 15 points at the end of the game.
  means: at the end, score 15 if you connect "London" to "Constantinople"
- board: usa
  typed: Each completed ticket is worth 2 extra points.
  means: at the end, score 2 for each of your completed tickets
- board: usa
  typed: Routes into Denver are worth 2 extra points.
  means: when you claim a route at "Denver", score 2
- board: usa
  typed: Each time you claim a gray route, you lose a point.
  means: when you claim a gray route, lose 1
- board: usa
  typed: Blue routes and green routes give 1 extra point.
  means: when you claim a route where (its color is blue or green), score 1
- board: europe
  typed: The player who has claimed the most tunnels gets 10 points.
  means: at the end, score 10 if you have the most tunnels
- board: usa
  typed: Every route you claim must touch one of your routes, unless it is your first route.
  means: you cannot claim a route unless you have a route touching it or you have no routes
- board: usa
  typed: Players score 1 point for each city they have connected at the end of the game.
  means: at the end, score 1 for each of your cities
- board: europe
  typed: If you have a station in Berlin, routes touching Berlin cost one card fewer.
  means: to claim a route at "Berlin", pay 1 less if you have a station at "Berlin"
- board: usa
  typed: If your routes connect Seattle and New York, you get 20 points at the end of the game.
  means: at the end, score 20 if you connect "Seattle" to "New York"
- board: usa
  typed: You can only claim a route if you have at least one ticket.
  means: you cannot claim a route unless you have at least 1 ticket
- board: usa
  typed: At game end, score 3 points for every route of 5 or more spaces that you own.
  means: at the end, score 3 for each of your routes longer than 4
- board: usa
  typed: Routes of length 5 or more cost 1 card less.
  means: to claim a route longer than 4, pay 1 less
- board: world
  typed: Routes that touch a city where you have a harbor cost 1 card less.
  answer: everyday-word
- board: usa
  typed: Every locomotive left in your hand at the end is worth 2 points.
  means: at the end, score 2 for each of your wild cards
- board: world
  typed: If you have a harbor in Sydney, score 8 points at the end of the game.
  means: at the end, score 8 if you have a harbor at "Sydney"
- board: europe
  typed: Claiming a ferry earns you 3 bonus points.
  means: when you claim a ferry, score 3
- board: usa
  typed: Players cannot claim routes longer than 4 in the first 3 rounds.
  means: you cannot claim a route longer than 4 if the number of rounds is fewer than 3
- board: europe
  typed: Completed long tickets are worth an extra 5 points.
  means: at the end, score 5 for each of your completed long tickets
- board: usa
  typed: When you claim a red route or a blue route, gain 2 points.
  means: when you claim a route where (its color is red or blue), score 2
- board: europe
  typed: When a tunnel is claimed, every other player draws a card.
  means: when you claim a tunnel, each rival draws 1 train card
- board: usa
  typed: The first time you reach San Francisco, draw two cards.
  means: the first time you reach "San Francisco", draw 2 train cards
- board: world
  typed: Each harbor you have built is worth 5 points at the end of the game.
  answer: ambiguous-clause
- board: usa
  typed: The game ends after 30 rounds.
  means: the game ends when the number of rounds is at least 30
- board: europe
  typed: Ferries cannot be claimed until you have built a station.
  means: you cannot claim a ferry unless you have a station
- board: usa
  typed: Once a player reaches 100 points, the game ends.
  means: the game ends when your score is at least 100
- board: usa
  typed: Gray routes cost one extra card.
  answer: ambiguous-clause
- board: usa
  typed: At the end of your turn, if you have more than 12 cards, discard down to 12.
  means: at the end of your turn, discard (the number of your cards minus 12) in cards if you have more than 12 cards
- board: usa
  typed: You can pay any 4 cards instead of a locomotive.
  means: any 4 cards count as a wild
- board: usa
  typed: Six-space routes score 18 points.
  answer: ambiguous-clause
- board: world
  typed: When you build a harbor, you score 4 points.
  means: when you build a harbor, score 4
- board: europe
  typed: Players may only build stations in cities that their routes reach.
  means: you cannot build a station unless you have a route at its city
- board: world
  typed: Players cannot build a harbor until they have completed a ticket.
  means: you cannot build a harbor unless you have a completed ticket
- board: usa
  typed: Ties are broken by the number of completed tickets.
  answer: two-tie-breaks
- board: europe
  typed: Tunnels are worth 2 extra points.
  means: when you claim a tunnel, score 2
kinds:
- board: usa
  typed: when you claim a route beside an opponent's route, they score 2
  means: when you claim a route, each rival with a route beside it scores 2
- board: world
  typed: When another player claims a route into a city containing your harbor, you score 2 points.
  means: when you claim a route, each rival with a harbor at it scores 2
- board: usa
  typed: when you claim a route without using locomotives, score 2
  means: when you claim a route, score 2 if you paid no wild cards
- board: usa
  typed: you cannot have more than 3 routes into the same city
  means: you cannot claim a route if there is a city at it where (you have at least 3 routes at it)
- board: usa
  typed: at the end, score 5 if you have no failed tickets
  means: at the end, score 5 if you have no unfinished tickets
- board: usa
  typed: 'when you claim a route of length 6, choose: score 3 or draw 2 cards'
  means: when you claim a route of length 6, score 3 or draw 2 cards
- board: usa
  typed: first to link LA and NY gets 15
  means: the first player to connect "Los Angeles" to "New York" scores 15
- board: usa
  typed: Chicago's closed
  means: you cannot claim a route at "Chicago"
- board: usa
  typed: hand limit 12
  means: you cannot take a card if you have at least 12 cards
- board: usa
  typed: Instead of taking a normal turn, a player may discard one of their unfinished tickets at a cost of 5 points.
  means: as your turn, you may discard 1 unfinished ticket and lose 5
- board: usa
  typed: At the end of the game, each player loses 5 points for every separate network beyond their first.
  means: at the end, lose 5 times (the greater of 0 and (the number of your networks minus 1))
- board: usa
  typed: when you complete a ticket, score its points and discard it
  means: when you complete a ticket, score its points and discard your completed tickets
- board: usa
  typed: when you claim a route, draw (its length minus 2) cards
  means: when you claim a route, draw (its length minus 2) in cards
- board: usa
  typed: when you claim a route, if it is red, if you have 8 cards, score 2
  means: when you claim a route, score 2 if it is red and you have 8 cards
- board: usa
  typed: when you connect Seattle and Miami, score 10
  means: the first time you connect "Seattle" to "Miami", score 10
- board: world
  typed: at the end, score 2 for each color of route you have claimed
  means: at the end, score 2 times ((the lesser of 1 and the number of your purple routes) plus (the lesser of 1 and the
    number of your yellow routes) plus (the lesser of 1 and the number of your green routes) plus (the lesser of 1 and
    the number of your red routes) plus (the lesser of 1 and the number of your black routes) plus (the lesser of 1 and
    the number of your white routes))
- board: europe
  typed: most ferries gets +7
  means: at the end, score 7 if you have the most ferries
- board: europe
  typed: Brexit rule lol - routes to London cost an extra loco
  means: to claim a route at "London", also pay 1 wild card
- board: europe
  typed: first station's free
  means: to build a station, instead pay no cards if you have no stations
- board: europe
  typed: when you claim your third tunnel, score 4
  means: when you claim a tunnel, score 4 if you have exactly 3 tunnels
- board: europe
  typed: at the end, score 2 for each of London, Paris and Roma that you reach
  means: at the end, score 2 for each of your cities where (it is "London" or it is "Paris" or it is "Roma")
- board: world
  typed: no wilds for harbors
  means: to build a harbor, pay no wild cards
- board: world
  typed: Ties are won by the player who built the most harbors.
  means: break ties by most harbors
- board: usa
  typed: Routes of length six score 18 points instead of 15.
  means: when you claim a route of length 6, score 18 minus (route-points for its length)
  with-its-rules: true
- board: usa
  typed: Uncompleted Destination Tickets count double against you.
  means: at the end, for each of your unfinished tickets, lose its points
  with-its-rules: true
- board: world
  typed: The end of the game is triggered when a player has ten or fewer pieces left.
  means: everyone takes 2 more turns once you have at most 10 pieces
  with-its-rules: true
- board: usa
  typed: when you claim a route next to another player's route, score 1
  answer: ambiguous-clause
- board: usa
  typed: when you claim a route, if it is red, if you have 3 routes, score 2, otherwise score 1
  answer: ambiguous-clause
- board: usa
  typed: whoever's in last place gets to draw an extra card
  answer: clause-misfit
- board: usa
  typed: Routes to Miamy are worth 2 extra points.
  answer: unknown-city
- board: usa
  typed: you cannot claim a route touching the robber's city
  answer: unknown-word
- board: europe
  typed: 'all roads lead to Rome: 5 pts if you''ve got a route into Roma'
  means: at the end, score 5 if you have a route at "Roma"
- board: europe
  typed: When claiming a tunnel, reveal four cards instead of three.
  answer: clause-syntax
  with-its-rules: true
- board: europe
  typed: at the end, score 3 for each of your stations in a city you reach
  means: at the end, score 3 for each of your stations where (you have a route at its city)
- board: europe
  typed: at the end, score 5 for each station in a city on one of your tickets
  means: at the end, score 5 for each of your stations where (you have a ticket naming its city)
- board: usa
  typed: when you claim a route, steal a card
  means: when you claim a route, take a random card from a rival
- board: usa
  typed: Upon claiming a gray route, a player draws two cards.
  means: when you claim a gray route, draw 2 cards
- board: usa
  typed: you cannot claim the last route into a city
  means: you cannot claim a route where (there is a city at it where (the number of unclaimed routes at it is 1))
- board: world
  typed: at the end, score 10 if you have more ships than trains on the board
  means: at the end, score 10 if the number of your placed ships is more than the number of your placed trains
- board: europe
  typed: 'Orient Express: connect Paris to Constantinople for 12 points.'
  means: at the end, score 12 if you connect "Paris" to "Constantinople"
- board: europe
  typed: 'Station tax: 3 points per station built.'
  means: at the end, lose 3 for each of your stations
- board: usa
  typed: To keep it short, we end the game when someone is down to 12 trains.
  means: the game ends when you have at most 12 trains
- board: usa
  typed: Routes into Denver cost an extra locomotive because of the mountains.
  means: to claim a route at "Denver", also pay 1 wild card
- board: usa
  typed: Should a player build into Miami, they shall lose 2 points.
  means: when you claim a route at "Miami", lose 2
- board: usa
  typed: Anyone joining Seattle and Miami with their own trains gets 10 points.
  means: at the end, score 10 if you connect "Seattle" to "Miami"
- board: usa
  typed: If you own routes to Dallas, Houston and El Paso, take 6 points.
  means: at the end, score 6 if you reach "Dallas" and you reach "Houston" and you reach "El Paso"
- board: usa
  typed: Link Chicago to Miami and take 10 points right away.
  means: the first time you connect "Chicago" to "Miami", score 10
- board: europe
  typed: Whoever takes Stockholm-Petrograd draws three cards.
  means: when you claim a route between "Stockholm" and "Petrograd", draw 3 cards
- board: usa
  typed: Draw a new ticket every time you finish one.
  means: when you complete a ticket, draw a ticket
- board: usa
  typed: No new tickets while you have an unfinished one.
  means: you cannot draw a ticket if you have an unfinished ticket
- board: europe
  typed: Completing your long ticket earns an additional 5 points.
  means: when you complete a long ticket, score 5
- board: europe
  typed: 10 points to whoever owns the most tunnels.
  means: at the end, score 10 if you have the most tunnels
- board: usa
  typed: If you start your turn with no cards, draw one for free.
  means: at the start of your turn, draw a card if you have no cards
- board: usa
  typed: Everyone gets a free card at the start of their turn.
  means: at the start of your turn, draw a card
- board: world
  typed: If you end the game without a harbor, you lose an extra 10 points.
  means: at the end, lose 10 if you have no harbors
- board: europe
  typed: First one into Moskva gets 5 points.
  means: the first player to reach "Moskva" scores 5
- board: usa
  typed: Lose a point for each locomotive you spend.
  means: when you claim a route, lose 1 for each wild card paid
- board: europe
  typed: Each station you build gives you a free card.
  means: when you build a station, draw a card
- board: europe
  typed: Your second and third stations each cost an extra wild.
  means: to build a station, also pay 1 wild card if you have exactly 1 station or you have exactly 2 stations
- board: europe
  typed: Five ferries or more at the end gives you 15 points.
  means: at the end, score 15 if you have at least 5 ferries
- board: usa
  typed: Blue routes score 1 extra point per train.
  means: when you claim a blue route, score its length
- board: world
  typed: Ship routes that touch your harbor score 2 extra.
  means: when you claim a ship route where (you have a harbor at it), score 2
- board: usa
  typed: Tickets worth 20 or more are worth 5 extra points.
  means: at the end, score 5 for each of your completed tickets where (its points is 20 or more)
- board: usa
  typed: Second place in longest route gets 5 points.
  means: at the end, score 5 if you are second in your longest path
- board: usa
  typed: The player who goes last starts with two extra cards.
  means: at set-up, draw 2 cards if your seat is the number of players
- board: europe
  typed: Draw a card whenever an opponent claims a tunnel.
  means: when you claim a tunnel, each rival draws a card
- board: world
  typed: When someone claims a route into your harbor city, they pay you 2 points.
  means: when you claim a route, give 2 points to the owner of each rival harbor at it
- board: usa
  typed: When a player claims a six, anyone who has no cards draws a card.
  means: when you claim a route of length 6, players with no cards draw a card
- board: usa
  typed: Lose 3 points when you claim a route that doesn't touch your network.
  means: when you claim a route where (you have no routes touching it), lose 3
- board: europe
  typed: Stations may only be built in cities where you don't have a route.
  means: you cannot build a station unless you have no routes at its city
- board: world
  typed: Ship routes can't be claimed unless they touch one of your harbors.
  means: you cannot claim a ship route unless you have a harbor at it
- board: europe
  typed: Stations can't be paid for with locomotives.
  means: to build a station, pay no wild cards
- board: world
  typed: No exchanging pieces once anybody is down to 12 or fewer pieces.
  means: you cannot exchange a piece if a player has at most 12 pieces
- board: europe
  typed: The game is over when all the tunnels have been claimed.
  means: the game ends when there are no unclaimed tunnels
- board: europe
  typed: Your first station is free if you're in last place.
  means: to build a station, instead pay no cards if you have no built stations and you are last in score
- board: usa
  typed: In the first three rounds you can only claim gray routes.
  means: you cannot claim a route if the number of rounds is fewer than 3 and not (it is a gray route)
- board: europe
  typed: In a two-player game, you can only claim ferries if you have a station.
  means: you cannot claim a ferry if the number of players is 2 and not (you have a station)
- board: usa
  typed: The longest route is worth 15 points rather than 10.
  means: at the end, score 15 minus 10 if you have the longest path
  with-its-rules: true
- board: usa
  typed: Unfinished tickets don't count against you.
  means: at the end, for each of your unfinished tickets, score its points more
  with-its-rules: true
- board: world
  typed: There is no penalty for unbuilt harbors.
  means: at the end, score 4 for each of your unbuilt harbors
  with-its-rules: true
- board: world
  typed: Exchanging pieces costs 2 points per piece.
  means: when you exchange a piece, lose 2 minus 1
  with-its-rules: true
- board: usa
  typed: When you claim a route into a city where you already have two routes, draw a card.
  means: when you claim a route where (there is a city at it where (you have more than 2 routes at it)), draw a card
- board: usa
  typed: At the end of round 10, the player with the most routes scores 5.
  means: at the end of each round, score 5 if the number of rounds is 10 and you have the most routes
- board: europe
  typed: Tunnels may only be claimed by players who own a station.
  means: you cannot claim a tunnel unless you have a station
- board: usa
  typed: Black routes cost 1 less card, minimum 1.
  means: to claim a black route, pay 1 less, down to 1 card
- board: europe
  typed: At the end, score 9 if Paris, Wien and Roma are all in your network.
  answer: ambiguous-clause
- board: europe
  typed: 15 points at game end if your own trains link Paris to Roma.
  means: at the end, score 15 if you connect "Paris" to "Roma"
- board: world
  typed: If the scores are tied, the player who built more harbors wins.
  means: break ties by most harbors
- board: world
  typed: Once someone has built 3 harbors, everybody gets one more turn and the game is over.
  means: everyone takes 1 more turn once you have 3 harbors
