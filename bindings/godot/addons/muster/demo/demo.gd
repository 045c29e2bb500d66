extends Node3D
# Run it alone, or twice: once with `-- host` and once with `-- join`.

const PORT := 24565
const Unit := preload("unit.gd")
const ARMY: Array[String] = ["hero", "hero", "soldier", "soldier", "soldier", "soldier", "worker", "worker", "worker"]


func _ready() -> void:
	var words := OS.get_cmdline_user_args()
	if words:
		var peer := ENetMultiplayerPeer.new()
		var port := int(words[1]) if words.size() > 1 else PORT
		peer.set_bind_ip("127.0.0.1")
		if (peer.create_server(port) if words[0] == "host" else peer.create_client("127.0.0.1", port)) == OK:
			multiplayer.multiplayer_peer = peer
	for i in 2 * ARMY.size():
		var unit: Unit = preload("unit.tscn").instantiate()
		unit.name = "Unit%d" % i
		unit.position = Vector3(1.8 * (i % ARMY.size()) - 7.2, 0, 3 if i < ARMY.size() else -3)
		add_child(unit)
		unit.set_up(int(i >= ARMY.size()), ARMY[i % ARMY.size()])
