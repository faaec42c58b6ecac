# House rules as a designer might first type them. A model wrote them, and labelled each with its meaning in the
# grammar's own words (`means`) or with the lint code that should answer it (`answer`). A seeded draw split them.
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
  answer: unknown-word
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
  answer: unknown-word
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
  answer: unknown-word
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
  answer: ambiguous-clause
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
