extends SceneTree
# A frame of 5,000 units, of which 5% change, with the add-on and with plain GDScript that scans them.

const UNITS := 5000
const CHANGES := 250
const ROUNDS := 20
const FRAMES := 21
const GROUP_SIZE := 24


class PlainUnit extends Node:
	var player := 0
	var hero := false
	var worker := false
	var busy := false
	var dead := false
	var groups := 0


# The two take turns, and the fastest round of each counts, since the others were disturbed.
func _initialize() -> void:
	await process_frame
	var subjects := [plain_frame(), bound_frame()]
	var best := [INF, INF]
	for turn in ROUNDS:
		for which in 2:
			seed(turn)
			best[which] = minf(best[which], median_us(subjects[which]))
		if subjects[0][0].call() != subjects[1][0].call():
			print("Godot: the two versions disagree")
			quit(1)
			return
	print("Godot: %d us a frame with the add-on, against %d us (%.2f) by one loop" % [best[1], best[0], best[1] / best[0]])
	quit()


func describe(unit: Node, number: int) -> void:
	unit.player = number % 4
	unit.hero = number < 12
	unit.worker = number >= 12 and number % 5 == 0


# It takes the function that finishes a frame, and the units.
func median_us(subject: Array) -> float:
	var times: Array[int] = []
	for frame in FRAMES:
		var changed := range(CHANGES).map(func(_i: int) -> Node: return subject[1].pick_random())
		var states := changed.map(func(unit: Node) -> bool: return not unit.busy)
		var start := Time.get_ticks_usec()
		for i in CHANGES:
			changed[i].busy = states[i]
		subject[0].call()
		times.append(Time.get_ticks_usec() - start)
	times.sort()
	return times[FRAMES / 2]


func plain_frame() -> Array:
	var units: Array[PlainUnit] = []
	for number in UNITS:
		units.append(PlainUnit.new())
		describe(units[number], number)
		units[number].groups = 1 << number / 4 / GROUP_SIZE if number < 40 * GROUP_SIZE else 0
		root.add_child(units[number])
	return [scan.bind(units), units]


func scan(units: Array[PlainUnit]) -> Array:
	var heroes: Array[PlainUnit] = []
	var idle := 0
	var counts := PackedInt32Array()
	counts.resize(10)
	for unit in units:
		if unit.player != 0:
			continue
		if unit.hero:
			heroes.append(unit)
		if unit.worker and not unit.busy and not unit.dead:
			idle += 1
		if unit.groups and not unit.dead:
			for group in 10:
				counts[group] += unit.groups >> group & 1
	return [heroes.size(), idle, Array(counts)]


func bound_frame() -> Array:
	var world := Node3D.new()
	var muster := Muster.new()
	var units: Array[MusterUnit] = []
	world.add_child(muster)
	for number in UNITS:
		units.append(MusterUnit.new())
		describe(units[number], number)
		world.add_child(Node3D.new())
		world.get_child(-1).add_child(units[number])
	root.add_child(world)
	muster._process(0)
	for group in 10:
		muster.select(range(GROUP_SIZE).map(func(i: int) -> Node: return units[4 * (group * GROUP_SIZE + i)]))
		muster.run("group assign %d" % group)
	return [func() -> Array:
		muster._process(1 / 60.0)
		var counts := range(10).map(func(group: int) -> int: return muster.seat.living(group).size())
		return [muster.seat.heroes().size(), muster.authority.idle_count(0), counts], units]
