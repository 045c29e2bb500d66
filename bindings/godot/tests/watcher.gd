extends SceneTree
# Runs the scene that MUSTER_SCENE names, and prints a line of JSON whenever what it shows has changed.

var latest := ""


func _initialize() -> void:
	root.add_child(load(OS.get_environment("MUSTER_SCENE")).instantiate())


func _process(_delta: float) -> bool:
	var muster: Muster = get_first_node_in_group(Muster.GROUP)
	var units := root.find_children("*", "MusterFacts", true, false)
	var status := muster.seat.get_status()
	var line := JSON.stringify({
		"connected": status.connected and units.all(func(unit: MusterUnit) -> bool: return unit.get_id() != 0),
		"dragging": status.dragging,
		"selection": range(units.size()).filter(func(i: int) -> bool: return units[i].selected),
		"pixels": units.map(pixel_of),
	})
	if line != latest:
		latest = line
		print(line)
	return false


func pixel_of(unit: MusterUnit) -> Array:
	var place: Variant = unit.body.global_position
	var pixel: Vector2 = root.get_camera_3d().unproject_position(place) if place is Vector3 else place
	return [roundi(pixel.x), roundi(pixel.y)]
