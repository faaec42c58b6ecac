"""A geometric check of a laid-out board. It shares no code with the solver: Shapely does the geometry."""

from itertools import pairwise
from math import asinh, cos, degrees, dist, radians, sin, tan

from shapely import LineString, Point, Polygon, STRtree, box

TRAIN = (26, 9)
NEAR = 0.8  # millimetres between any two things
FARTHEST_LEAD = 60  # from a city's middle to that of the nearest space
WIDEST_STEP = 2.2  # from one space to the next, in lengths
SHARPEST_TURN = 62


def outline(space):
    x, y, angle = space["x"], space["y"], radians(space["angle"])
    halves = [(a * space["length"] / 2, b * space["width"] / 2) for a, b in ((1, 1), (1, -1), (-1, -1), (-1, 1))]
    return Polygon([(x + a * cos(angle) - b * sin(angle), y + a * sin(angle) + b * cos(angle)) for a, b in halves])


def xy(thing):
    return (thing.real, thing.imag) if isinstance(thing, complex) else (thing["x"], thing["y"])


def turn(first, second):
    return abs((first - second + 180) % 360 - 180)


def title(game, route):
    return "–".join(game.cities[city].name for city in route.cities)


def meeting(shapes, distance):
    first, second = STRtree(shapes).query(shapes, "dwithin", distance)
    return [(a, b) for a, b in zip(first.tolist(), second.tolist(), strict=True) if a < b]


def designers_crossings(game):
    """Pairs of lanes that cross on the map as written, straight or with their bends, or that are said to."""
    places = {}
    for city in game.cities:
        lat, lon, x, y, (across, along), _ = city.layout
        if lat is not None:
            places[city.id] = complex(lon + across, -degrees(asinh(tan(radians(lat + along)))))
        elif x is not None:
            places[city.id] = complex(x + across, y + along)
    routes = [route for route in game.routes if set(route.cities) <= set(places)]
    lines = []
    for route in routes:
        start, end = (places[city] for city in route.cities)
        shares = [step / 20 for step in range(21)]
        bow = [start + (end - start) * (t - 4j * (route.bend or 0) * t * (1 - t)) for t in shares]
        lines.append(LineString(map(xy, bow)))
    pairs = (
        {(routes[a].id, routes[b].id) for a, b in meeting(lines, 0) if lines[a].crosses(lines[b])} if lines else set()
    )
    return pairs | {(route.id, other) for route in game.routes for other in route.crosses}


def crossings(game, layout):
    """Where the lines of two lanes cross, away from the cities: (route, route, point)."""
    lines = [(lane.route, LineString(map(xy, path))) for lane in layout.lanes for path in lane.paths]
    towns = [Point(xy(place.center)).buffer(place.radius) for place in layout.cities + layout.flags]
    found = []
    for a, b in meeting([line for _, line in lines], 0):
        common = lines[a][1].intersection(lines[b][1])
        for point in getattr(common, "geoms", [common]):
            if not any(town.contains(point) for town in towns):
                found.append((lines[a][0], lines[b][0], point))
    return found


def problems(game, layout, data, sizes=None):
    """All that is wrong, in words. `data` is layout.json, from which the spaces and cities are taken."""
    return [
        *_lane_problems(game, layout, data, sizes or {}),
        *_overlaps(game, layout, data),
        *_crossing_problems(game, layout, data),
    ]


def _lane_problems(game, layout, data, sizes):
    places = data["cities"] + data.get("flags", [])
    for route, lane, placed in zip(game.routes, data["lanes"], layout.lanes, strict=True):
        name, spaces = title(game, route), lane["spaces"]
        size = sizes.get(route.kind, TRAIN)
        if [(space["length"], space["width"]) for space in spaces] != [size] * route.length:
            yield f"{name} lacks its {route.length} spaces at true size"
            continue
        for city, space in zip(lane["cities"], (spaces[0], spaces[-1]), strict=True):
            lead = min(dist(xy(place), xy(space)) for place in places if place["name"] == city)
            if lead > FARTHEST_LEAD and len(placed.paths) == 1:
                yield f"{name} stops {lead:.0f} mm from {city}"
        steps = [(a, b) for a, b in pairwise(spaces) if dist(xy(a), xy(b)) <= WIDEST_STEP * size[0]]
        if len(steps) < route.length - len(placed.paths):
            yield f"{name} has a break"
        for before, after in steps:
            ahead = complex(*xy(after)) - complex(*xy(before))
            heading = complex(cos(radians(before["angle"])), sin(radians(before["angle"])))
            if turn(before["angle"], after["angle"]) > SHARPEST_TURN or (ahead / heading).real < 0.8 * abs(ahead):
                yield f"{name} has a kink"
        for other in route.beside:
            twin = game.routes[other]
            if twin.length >= route.length and abs(twin.bend or 0) == abs(route.bend or 0):
                widest = sum(sizes.get(game.routes[each].kind, TRAIN)[1] + 1.5 for each in (route.id, *route.beside))
                for space in spaces:
                    mate = min(data["lanes"][other]["spaces"], key=lambda each, space=space: dist(xy(each), xy(space)))
                    if dist(xy(mate), xy(space)) > widest or turn(mate["angle"], space["angle"]) % 179 > 1:
                        yield f"the lanes of {name} are not side by side"


def _overlaps(game, layout, data):
    things = [
        (title(game, route), outline(space))
        for route, lane in zip(game.routes, data["lanes"], strict=True)
        for space in lane["spaces"]
    ]
    for entry, place in zip(data["cities"] + data.get("flags", []), layout.cities + layout.flags, strict=True):
        disc, name = Point(xy(entry)).buffer(place.radius), box(*place.name_box)
        things += [(entry["name"], disc), (f"the name of {entry['name']}", name)]
        if disc.distance(name) > 23:
            yield f"the name of {entry['name']} is far from it"
    things += [("a signpost", box(*post.box)) for post in layout.signposts]
    things += [(name, box(*panel)) for name, panel in layout.panels.items()]
    frame = box(*layout.frame)
    if not box(0, 0, data["width"], data["height"]).contains(frame):
        yield "the map is off the board"
    yield from (f"{name} is off the map" for name, shape in things if not frame.contains(shape))
    yield from (f"{things[a][0]} touches {things[b][0]}" for a, b in meeting([shape for _, shape in things], NEAR))


def _crossing_problems(game, layout, data):
    allowed = designers_crossings(game)
    for a, b, _ in crossings(game, layout):
        if (a, b) not in allowed and (b, a) not in allowed:
            yield f"{title(game, game.routes[a])} crosses {title(game, game.routes[b])}"
    owners = [route.id for route in game.routes for _ in range(route.length)]
    spaces = STRtree([outline(space) for lane in data["lanes"] for space in lane["spaces"]])
    for lane in layout.lanes:
        for path in lane.paths:
            under = {owners[space] for space in spaces.query(LineString(map(xy, path)), "intersects")}
            for other in under - {lane.route}:
                yield f"{title(game, game.routes[lane.route])} runs under {title(game, game.routes[other])}"
