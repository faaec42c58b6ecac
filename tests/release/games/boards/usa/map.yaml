# yaml-language-server: $schema=../../schemas/map.schema.json
# Places are from GeoNames (CC BY 4.0), and for drawing only.
cities:
  - {name: Atlanta, lat: 33.75, lon: -84.39, shift: [0, -0.6]}
  - {name: Boston, lat: 42.36, lon: -71.06, shift: [1.2, 0.8]}
  - {name: Calgary, lat: 51.05, lon: -114.09, shift: [0, 0.3]}
  - {name: Charleston, lat: 32.78, lon: -79.93, shift: [0.5, -0.8]}
  - {name: Chicago, lat: 41.85, lon: -87.65}
  - {name: Dallas, lat: 32.78, lon: -96.81, shift: [0, -0.9]}
  - {name: Denver, lat: 39.74, lon: -104.98}
  - {name: Duluth, lat: 46.78, lon: -92.11, shift: [-0.8, -0.6]}
  - {name: El Paso, lat: 31.76, lon: -106.49, shift: [0, -0.6]}
  - {name: Helena, lat: 46.59, lon: -112.04}
  - {name: Houston, lat: 29.76, lon: -95.36, shift: [0.3, -1.2]}
  - {name: Kansas City, lat: 39.10, lon: -94.58, shift: [-0.4, -0.2]}
  - {name: Las Vegas, lat: 36.17, lon: -115.14, shift: [0.5, 0]}
  - {name: Little Rock, lat: 34.75, lon: -92.29, shift: [0.5, -0.7]}
  - {name: Los Angeles, lat: 34.05, lon: -118.24, shift: [-0.5, -0.5]}
  - {name: Miami, lat: 25.77, lon: -80.19}
  - {name: Montreal, lat: 45.51, lon: -73.59, shift: [0, 1]}
  - {name: Nashville, lat: 36.17, lon: -86.78, shift: [0.7, 0]}
  - {name: New Orleans, lat: 29.95, lon: -90.08, shift: [0, -0.5]}
  - {name: New York, lat: 40.71, lon: -74.01, shift: [0.5, 0]}
  - {name: Oklahoma City, lat: 35.47, lon: -97.52, shift: [-0.3, 0]}
  - {name: Omaha, lat: 41.26, lon: -95.94, shift: [-0.6, 0.6]}
  - {name: Phoenix, lat: 33.45, lon: -112.07, shift: [0, 0.2]}
  - {name: Pittsburgh, lat: 40.44, lon: -80.00}
  - {name: Portland, lat: 45.52, lon: -122.68, shift: [-0.8, -0.9]}
  - {name: Raleigh, lat: 35.77, lon: -78.64, shift: [-0.6, -0.4]}
  - {name: Saint Louis, lat: 38.63, lon: -90.20, shift: [0.9, -0.2]}
  - {name: Salt Lake City, lat: 40.76, lon: -111.89}
  - {name: San Francisco, lat: 37.77, lon: -122.42}
  - {name: Santa Fe, lat: 35.69, lon: -105.94, shift: [-0.6, 0]}
  - {name: Sault St. Marie, lat: 46.52, lon: -84.33, shift: [0, 1.3]}
  - {name: Seattle, lat: 47.61, lon: -122.33, shift: [0, -0.1]}
  - {name: Toronto, lat: 43.71, lon: -79.40, shift: [-0.6, 0.5]}
  - {name: Vancouver, lat: 49.25, lon: -123.12, shift: [0, 1.2]}
  - {name: Washington, lat: 38.90, lon: -77.04, shift: [0.8, -0.9]}
  - {name: Winnipeg, lat: 49.88, lon: -97.15}

routes:
  - {from: Atlanta, to: Charleston, length: 2, color: gray}
  - {from: Atlanta, to: Miami, length: 5, color: blue}
  - {from: Atlanta, to: Nashville, length: 1, color: gray}
  - {from: Atlanta, to: New Orleans, length: 4, color: [orange, yellow]}
  - {from: Atlanta, to: Raleigh, length: 2, color: [gray, gray]}
  - {from: Boston, to: Montreal, length: 2, color: [gray, gray]}
  - {from: Boston, to: New York, length: 2, color: [red, yellow]}
  - {from: Calgary, to: Helena, length: 4, color: gray}
  - {from: Calgary, to: Seattle, length: 4, color: gray}
  - {from: Calgary, to: Vancouver, length: 3, color: gray}
  - {from: Calgary, to: Winnipeg, length: 6, color: white}
  - {from: Charleston, to: Miami, length: 4, color: purple}
  - {from: Charleston, to: Raleigh, length: 2, color: gray}
  - {from: Chicago, to: Duluth, length: 3, color: red}
  - {from: Chicago, to: Omaha, length: 4, color: blue}
  - {from: Chicago, to: Pittsburgh, length: 3, color: [black, orange]}
  - {from: Chicago, to: Saint Louis, length: 2, color: [green, white]}
  - {from: Chicago, to: Toronto, length: 4, color: white}
  - {from: Dallas, to: El Paso, length: 4, color: red}
  - {from: Dallas, to: Houston, length: 1, color: [gray, gray]}
  - {from: Dallas, to: Little Rock, length: 2, color: gray}
  - {from: Dallas, to: Oklahoma City, length: 2, color: [gray, gray]}
  - {from: Denver, to: Helena, length: 4, color: green}
  - {from: Denver, to: Kansas City, length: 4, color: [black, orange]}
  - {from: Denver, to: Oklahoma City, length: 4, color: red}
  - {from: Denver, to: Omaha, length: 4, color: purple}
  - {from: Denver, to: Phoenix, length: 5, color: white}
  - {from: Denver, to: Salt Lake City, length: 3, color: [red, yellow]}
  - {from: Denver, to: Santa Fe, length: 2, color: gray}
  - {from: Duluth, to: Helena, length: 6, color: orange}
  - {from: Duluth, to: Omaha, length: 2, color: [gray, gray]}
  - {from: Duluth, to: Sault St. Marie, length: 3, color: gray}
  - {from: Duluth, to: Toronto, length: 6, color: purple}
  - {from: Duluth, to: Winnipeg, length: 4, color: black}
  - {from: El Paso, to: Houston, length: 6, color: green, bend: -0.1}
  - {from: El Paso, to: Los Angeles, length: 6, color: black, bend: 0.12}
  - {from: El Paso, to: Oklahoma City, length: 5, color: yellow}
  - {from: El Paso, to: Phoenix, length: 3, color: gray}
  - {from: El Paso, to: Santa Fe, length: 2, color: gray}
  - {from: Helena, to: Omaha, length: 5, color: red}
  - {from: Helena, to: Salt Lake City, length: 3, color: purple}
  - {from: Helena, to: Seattle, length: 6, color: yellow}
  - {from: Helena, to: Winnipeg, length: 4, color: blue}
  - {from: Houston, to: New Orleans, length: 2, color: gray}
  - {from: Kansas City, to: Oklahoma City, length: 2, color: [gray, gray]}
  - {from: Kansas City, to: Omaha, length: 1, color: [gray, gray]}
  - {from: Kansas City, to: Saint Louis, length: 2, color: [blue, purple]}
  - {from: Las Vegas, to: Los Angeles, length: 2, color: gray}
  - {from: Las Vegas, to: Salt Lake City, length: 3, color: orange}
  - {from: Little Rock, to: Nashville, length: 3, color: white}
  - {from: Little Rock, to: New Orleans, length: 3, color: green}
  - {from: Little Rock, to: Oklahoma City, length: 2, color: gray}
  - {from: Little Rock, to: Saint Louis, length: 2, color: gray}
  - {from: Los Angeles, to: Phoenix, length: 3, color: gray}
  - {from: Los Angeles, to: San Francisco, length: 3, color: [purple, yellow]}
  - {from: Miami, to: New Orleans, length: 6, color: red, bend: -0.1}
  - {from: Montreal, to: New York, length: 3, color: blue}
  - {from: Montreal, to: Sault St. Marie, length: 5, color: black}
  - {from: Montreal, to: Toronto, length: 3, color: gray}
  - {from: Nashville, to: Pittsburgh, length: 4, color: yellow}
  - {from: Nashville, to: Raleigh, length: 3, color: black}
  - {from: Nashville, to: Saint Louis, length: 2, color: gray}
  - {from: New York, to: Pittsburgh, length: 2, color: [green, white]}
  - {from: New York, to: Washington, length: 2, color: [black, orange]}
  - {from: Oklahoma City, to: Santa Fe, length: 3, color: blue}
  - {from: Phoenix, to: Santa Fe, length: 3, color: gray}
  - {from: Pittsburgh, to: Raleigh, length: 2, color: gray}
  - {from: Pittsburgh, to: Saint Louis, length: 5, color: green}
  - {from: Pittsburgh, to: Toronto, length: 2, color: gray}
  - {from: Pittsburgh, to: Washington, length: 2, color: gray}
  - {from: Portland, to: Salt Lake City, length: 6, color: blue}
  - {from: Portland, to: San Francisco, length: 5, color: [green, purple], bend: -0.1}
  - {from: Portland, to: Seattle, length: 1, color: [gray, gray]}
  - {from: Raleigh, to: Washington, length: 2, color: [gray, gray]}
  - {from: Salt Lake City, to: San Francisco, length: 5, color: [orange, white]}
  - {from: Sault St. Marie, to: Toronto, length: 2, color: gray}
  - {from: Sault St. Marie, to: Winnipeg, length: 6, color: gray}
  - {from: Seattle, to: Vancouver, length: 1, color: [gray, gray]}

checks:
  box-cities: check that the number of cities is 36
  box-routes: check that the number of routes is 100
  box-spaces: check that the total length of routes is 309
  purple-spaces: check that the total length of purple routes is 27
  white-spaces: check that the total length of white routes is 27
  blue-spaces: check that the total length of blue routes is 27
  yellow-spaces: check that the total length of yellow routes is 27
  orange-spaces: check that the total length of orange routes is 27
  black-spaces: check that the total length of black routes is 27
  red-spaces: check that the total length of red routes is 27
  green-spaces: check that the total length of green routes is 27
