extends SceneTree
# Runs the scene that MUSTER_SCENE names, and prints a line of JSON whenever what it shows has changed.

var latest := ""


func _initialize() -> void:
	root.add_child(load(OS.get_environment("MUSTER_SCENE")).instantiate())
	get_multiplayer().peer_connected.connect(wait_for_ever)


# A window may stand still for long while its shaders are compiled.
func wait_for_ever(peer: int) -> void:
	get_multiplayer().multiplayer_peer.get_peer(peer).set_timeout(0, 3_600_000, 3_600_000)


func _process(_delta: float) -> bool:
	var muster: Muster = get_first_node_in_group(Muster.GROUP)
	var units := root.find_children("*", "MusterFacts", true, false)
	var status := muster.seat.get_status()
	var peer := get_multiplayer().multiplayer_peer
	var line := JSON.stringify({
		"connected": status.connected and (muster.authority != null) == get_multiplayer().is_server() \
				and units.all(func(unit: MusterUnit) -> bool: return unit.get_id() != 0),
		"port": peer.host.get_local_port() if peer is ENetMultiplayerPeer else 0,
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
