# yaml-language-server: $schema=../../schemas/rules.schema.json
tables:
  route-points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 8: 21}

rules:
  ferries: to claim a ferry route, instead pay wild cards worth its locomotives
    and train cards worth its length minus its locomotives in its color
  tunnels: to claim a tunnel route, also reveal 3 train cards and pay 1 more per matching card

  # Stations
  station-site: you cannot build a station if there is a station at its city
  station-cost: to build a station, pay train cards worth 1 plus the number of your built stations in one color
  station-loan: at the end, for each of your built stations, borrow a rival route at its city
  unbuilt-stations: at the end, score 4 times the number of your unbuilt stations

  ties: break ties by most completed tickets, then fewest built stations,
    then whether you lead in the longest path of your routes
