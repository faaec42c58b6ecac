# yaml-language-server: $schema=../../schemas/map.schema.json
# Places follow the published board, and are for drawing only.
cities:
  - {name: Albany, x: 1698, y: 101}
  - {name: Allentown, x: 1367, y: 746}
  - {name: Altoona, x: 629, y: 768}
  - {name: Atlantic City, x: 1687, y: 1003}
  - {name: Baltimore, x: 1183, y: 1088}
  - {name: Binghamton, x: 1288, y: 254}
  - {name: Buffalo, x: 557, y: 52}
  - {name: Chambersburg, x: 812, y: 970}
  - {name: Coudersport, x: 737, y: 355}
  - {name: Cumberland, x: 638, y: 1092}
  - {name: Dubois, x: 539, y: 592}
  - {name: Elmira, x: 1016, y: 256}
  - {name: Erie, x: 207, y: 254}
  - {name: Gettysburg, x: 937, y: 1011}
  - {name: Harrisburg, x: 1013, y: 844}
  - {name: Johnstown, x: 530, y: 841}
  - {name: Lancaster, x: 1171, y: 931}
  - {name: Lewiston, x: 842, y: 748}
  - {name: Morgantown, x: 242, y: 1091}
  - {name: New York, x: 1697, y: 559}
  - {name: Oil City, x: 301, y: 489}
  - {name: Ontario, x: 250, y: 48, dead-end: true}
  - {name: Philadelphia, x: 1486, y: 975}
  - {name: Pittsburg, x: 218, y: 808}
  - {name: Reading, x: 1204, y: 816}
  - {name: Rochester, x: 936, y: 52}
  - {name: Scranton / Wilkes Barre, x: 1335, y: 494}
  - {name: Stroudsburg, x: 1495, y: 624}
  - {name: Syracuse, x: 1252, y: 52}
  - {name: Towanda, x: 1128, y: 377}
  - {name: Warren, x: 435, y: 352}
  - {name: Wheeling, x: 65, y: 924}
  - {name: Williamsport, x: 975, y: 550}
  - {name: York, x: 1064, y: 963}
  - {name: Youngstown, x: 52, y: 547}

routes:
  - {from: Albany, to: Binghamton, length: 6, color: purple}
  - {from: Albany, to: New York, length: 6, color: [blue, green],
     shows: [pennsylvania, baltimore-ohio, new-york-central]}
  - {from: Albany, to: Syracuse, length: 6, color: [red, white], shows: [new-york-central]}
  - {from: Allentown, to: Philadelphia, length: 3, color: [black, red], shows: [pennsylvania, reading]}
  - {from: Allentown, to: Reading, length: 2, color: green, shows: [reading]}
  - {from: Allentown, to: Scranton / Wilkes Barre, length: 3, color: [blue, white],
     shows: [pennsylvania, reading, lehigh-valley, jersey-central]}
  - {from: Allentown, to: Stroudsburg, length: 2, color: orange, shows: [reading, lehigh-valley, jersey-central]}
  - {from: Altoona, to: Dubois, length: 2, color: gray, shows: [pennsylvania]}
  - {from: Altoona, to: Harrisburg, length: 5, color: [orange, red], shows: [pennsylvania]}
  - {from: Altoona, to: Johnstown, length: 1, color: [blue, yellow], shows: [pennsylvania]}
  - {from: Altoona, to: Lewiston, length: 2, color: green}
  - {from: Atlantic City, to: New York, length: 6, color: [black, white], shows: [jersey-central]}
  - {from: Atlantic City, to: Philadelphia, length: 2, color: [gray, gray],
     shows: [pennsylvania, reading, jersey-central]}
  - {from: Baltimore, to: Cumberland, length: 7, color: blue, shows: [baltimore-ohio, western-maryland]}
  - {from: Baltimore, to: Gettysburg, length: 3, color: red, shows: [pennsylvania, western-maryland]}
  - {from: Baltimore, to: Philadelphia, length: 4, color: [purple, yellow], shows: [pennsylvania, baltimore-ohio]}
  - {from: Baltimore, to: York, length: 2, color: white, shows: [pennsylvania, western-maryland]}
  - {from: Binghamton, to: Elmira, length: 3, color: white, shows: [erie]}
  - {from: Binghamton, to: Scranton / Wilkes Barre, length: 3, color: [black, green], shows: [erie]}
  - {from: Binghamton, to: Syracuse, length: 2, color: [orange, yellow], shows: [erie]}
  - {from: Binghamton, to: Towanda, length: 2, color: red, shows: [erie]}
  - {from: Buffalo, to: Coudersport, length: 4, color: gray, shows: [pennsylvania, erie]}
  - {from: Buffalo, to: Erie, length: 5, color: [orange, white], shows: [erie, new-york-central]}
  - {from: Buffalo, to: Ontario, length: 1, color: [gray, gray], tags: [ferry], numbers: {locomotives: 1},
     shows: [pennsylvania, erie, new-york-central]}
  - {from: Buffalo, to: Rochester, length: 5, color: [black, yellow],
     shows: [baltimore-ohio, erie, lehigh-valley, new-york-central, buffalo-rochester]}
  - {from: Buffalo, to: Warren, length: 4, color: green, shows: [pennsylvania, baltimore-ohio, erie, buffalo-rochester]}
  - {from: Chambersburg, to: Cumberland, length: 2, color: green, shows: [pennsylvania, western-maryland]}
  - {from: Chambersburg, to: Gettysburg, length: 1, color: black}
  - {from: Chambersburg, to: Harrisburg, length: 2, color: blue, shows: [pennsylvania, reading, western-maryland]}
  - {from: Coudersport, to: Elmira, length: 4, color: orange,
     shows: [pennsylvania, baltimore-ohio, erie, new-york-central, buffalo-rochester]}
  - {from: Coudersport, to: Warren, length: 4, color: gray,
     shows: [pennsylvania, baltimore-ohio, erie, new-york-central, buffalo-rochester]}
  - {from: Coudersport, to: Williamsport, length: 4, color: green, shows: [pennsylvania]}
  - {from: Cumberland, to: Johnstown, length: 3, color: gray, shows: [pennsylvania, baltimore-ohio, western-maryland]}
  - {from: Cumberland, to: Morgantown, length: 5, color: red, shows: [baltimore-ohio, western-maryland]}
  - {from: Dubois, to: Oil City, length: 3, color: purple}
  - {from: Dubois, to: Warren, length: 3, color: black, shows: [erie, buffalo-rochester]}
  - {from: Dubois, to: Williamsport, length: 6, color: white}
  - {from: Elmira, to: Rochester, length: 3, color: green,
     shows: [pennsylvania, baltimore-ohio, erie, lehigh-valley, new-york-central, buffalo-rochester]}
  - {from: Elmira, to: Syracuse, length: 4, color: black, shows: [erie, lehigh-valley]}
  - {from: Elmira, to: Towanda, length: 2, color: yellow, shows: [pennsylvania, erie, lehigh-valley]}
  - {from: Erie, to: Oil City, length: 3, color: black, shows: [pennsylvania, erie, new-york-central]}
  - {from: Erie, to: Ontario, length: 3, color: [gray, gray], tags: [ferry], numbers: {locomotives: 2},
     shows: [pennsylvania, erie, new-york-central]}
  - {from: Erie, to: Warren, length: 3, color: blue, shows: [pennsylvania, erie, new-york-central]}
  - {from: Erie, to: Youngstown, length: 4, color: [green, yellow], shows: [erie, new-york-central]}
  - {from: Gettysburg, to: Harrisburg, length: 2, color: yellow, shows: [pennsylvania, reading]}
  - {from: Gettysburg, to: York, length: 1, color: gray, shows: [pennsylvania, western-maryland]}
  - {from: Harrisburg, to: Lancaster, length: 2, color: [gray, gray], shows: [pennsylvania]}
  - {from: Harrisburg, to: Lewiston, length: 2, color: gray, shows: [pennsylvania]}
  - {from: Harrisburg, to: Reading, length: 2, color: purple, shows: [reading]}
  - {from: Harrisburg, to: Scranton / Wilkes Barre, length: 6, color: gray, shows: [pennsylvania, reading]}
  - {from: Harrisburg, to: York, length: 1, color: black, shows: [pennsylvania, western-maryland]}
  - {from: Johnstown, to: Pittsburg, length: 4, color: [black, purple], shows: [pennsylvania, baltimore-ohio]}
  - {from: Lancaster, to: Philadelphia, length: 4, color: [green, orange], shows: [pennsylvania]}
  - {from: Lancaster, to: Reading, length: 1, color: yellow, shows: [reading]}
  - {from: Lancaster, to: York, length: 1, color: purple, shows: [pennsylvania]}
  - {from: Lewiston, to: Williamsport, length: 3, color: yellow, shows: [pennsylvania, reading]}
  - {from: Morgantown, to: Pittsburg, length: 3, color: yellow}
  - {from: Morgantown, to: Wheeling, length: 3, color: blue, shows: [baltimore-ohio]}
  - {from: New York, to: Philadelphia, length: 6, color: [gray, gray],
     shows: [pennsylvania, baltimore-ohio, reading, jersey-central]}
  - {from: New York, to: Scranton / Wilkes Barre, length: 5, color: [purple, red],
     shows: [erie, lehigh-valley, jersey-central]}
  - {from: Oil City, to: Pittsburg, length: 4, color: red, shows: [pennsylvania, baltimore-ohio]}
  - {from: Oil City, to: Warren, length: 2, color: orange, shows: [pennsylvania, baltimore-ohio, erie]}
  - {from: Oil City, to: Youngstown, length: 3, color: white, shows: [erie]}
  - {from: Pittsburg, to: Wheeling, length: 2, color: [green, white], shows: [pennsylvania]}
  - {from: Pittsburg, to: Youngstown, length: 4, color: [blue, orange],
     shows: [pennsylvania, baltimore-ohio, new-york-central]}
  - {from: Rochester, to: Syracuse, length: 4, color: [blue, purple], shows: [lehigh-valley, new-york-central]}
  - {from: Scranton / Wilkes Barre, to: Stroudsburg, length: 2, color: yellow,
     shows: [reading, lehigh-valley, jersey-central]}
  - {from: Scranton / Wilkes Barre, to: Towanda, length: 3, color: gray, shows: [pennsylvania, erie, lehigh-valley]}
  - {from: Scranton / Wilkes Barre, to: Williamsport, length: 5, color: orange}
  - {from: Towanda, to: Williamsport, length: 2, color: black, shows: [erie, reading]}
  - {from: Wheeling, to: Youngstown, length: 5, color: purple, shows: [pennsylvania, baltimore-ohio, new-york-central]}

checks:
  box-cities: check that the number of cities is 35
  box-routes: check that the number of routes is 95
  box-ferries: check that the number of ferry routes is 4
  box-spaces: check that the total length of routes is 322
