extends SceneTree
# The add-on's nodes, worked through input events. Each function whose name begins with "test_" is a test.

const DEMO := preload("res://addons/muster/demo/demo.tscn")
const HUD := preload("res://addons/muster/muster_hud.tscn")


# Keeps the errors that the engine shows, so that a test can expect one and any other fails it.
class ErrorLog extends Logger:
	var errors: Array[String] = []

	func _log_error(_function: String, _file: String, _line: int, code: String, rationale: String, _notify: bool,
			_type: int, _traces: Array[ScriptBacktrace]) -> void:
		errors.append(code + rationale)


var logger := ErrorLog.new()
var world: Node
var muster: Muster


func _initialize() -> void:
	OS.add_logger(logger)
	await process_frame
	root.size = Vector2i(1152, 648)
	var failures := 0
	for method in get_method_list():
		if not method.name.begins_with("test_"):
			continue
		await call(method.name)
		for child in root.get_children():
			child.free()
		print("FAILED " if logger.errors else "ok ", method.name)
		failures += int(not logger.errors.is_empty())
		logger.errors.clear()
	OS.remove_logger(logger)
	quit(failures)


func same(found: Variant, expected: Variant) -> void:
	if str(found) != str(expected):
		push_error("expected %s, but found %s" % [expected, found])


func expect_error(words: String) -> void:
	var found: String = logger.errors.pop_back() if logger.errors else "no error"
	if words not in found:
		push_error('expected an error with "%s", but found: %s' % [words, found])


func until(condition: Callable) -> void:
	var deadline := Time.get_ticks_msec() + 120_000
	while not condition.call():
		if Time.get_ticks_msec() > deadline:
			push_error("it never came to that")
			return
		await process_frame


func frames(count := 3) -> void:
	for i in count:
		await process_frame


func open_demo() -> void:
	world = DEMO.instantiate()
	root.add_child(world)
	muster = world.get_node("Muster")
	await frames()


func open_plain() -> void:
	world = Node2D.new()
	muster = Muster.new()
	world.add_child(muster)
	world.add_child(HUD.instantiate())
	root.add_child(world)


func add_hero(parent: Node, at := Vector2.ZERO) -> Node2D:
	var body := Node2D.new()
	body.position = at
	body.add_child(MusterUnit.new())
	body.get_child(0).hero = true
	parent.add_child(body)
	return body


func unit(number: int) -> Node:
	return world.get_node("Unit%d" % number)


func facts(number: int) -> MusterUnit:
	return MusterUnit.of(unit(number))


func pixel(number: int) -> Vector2:
	return root.get_camera_3d().unproject_position(unit(number).global_position + Vector3(0, 0.7, 0))


func press(code: Key, modifier := "") -> void:
	for pressed in [true, false]:
		var event := InputEventKey.new()
		event.physical_keycode = code
		event.pressed = pressed
		event.ctrl_pressed = modifier == "ctrl"
		event.shift_pressed = modifier == "shift"
		root.push_input(event)


func mouse(at: Vector2, pressed: bool, button := MOUSE_BUTTON_LEFT, shift := false) -> void:
	var motion := InputEventMouseMotion.new()
	motion.position = at
	root.push_input(motion, true)
	var event := InputEventMouseButton.new()
	event.position = at
	event.button_index = button
	event.pressed = pressed
	event.shift_pressed = shift
	root.push_input(event, true)


func click(at: Vector2, button := MOUSE_BUTTON_LEFT, shift := false) -> void:
	mouse(at, true, button, shift)
	mouse(at, false, button, shift)


func buttons(bar: String) -> Array:
	return world.get_node("MusterHud/" + bar).get_children(true).filter(func(button: Control) -> bool: return button.visible)


func test_s9_clicks_and_boxes_select_the_players_own_units() -> void:
	await open_demo()
	click(pixel(2))
	click(pixel(3), MOUSE_BUTTON_LEFT, true)
	same(muster.get_selection(), [unit(2), unit(3)])
	same([unit(2).get_node("Ring").visible, unit(4).get_node("Ring").visible], [true, false])
	mouse(pixel(13) - Vector2(10, 40), true)
	mouse(pixel(5) + Vector2(10, 40), false)
	same(muster.get_selection().size(), 2)
	same([facts(4).selected, facts(5).selected, facts(2).selected, facts(13).selected], [true, true, false, false])


func test_s3_an_enemy_is_inspected_and_takes_no_order() -> void:
	await open_demo()
	click(pixel(11))
	click(pixel(2), MOUSE_BUTTON_RIGHT)
	same([muster.get_selection(), unit(11).goals], [[unit(11)], []])
	muster.can_see = func(_player: int, body: Node) -> bool: return body != unit(11)
	await frames()
	same(muster.get_selection(), [])


func test_orders_reach_the_units_with_their_place_and_target() -> void:
	await open_demo()
	var orders: Array[MusterOrder] = []
	muster.ordered.connect(orders.append)
	muster.aimed_commands = ["attack"]
	muster.run('bind A "cmd attack"')
	muster.select([unit(2)])
	click(root.get_camera_3d().unproject_position(Vector3(2, 0, 6)), MOUSE_BUTTON_RIGHT)
	same(orders[0].position.distance_to(Vector3(2, 0, 6)) < 0.1, true)
	press(KEY_A)
	click(pixel(12), MOUSE_BUTTON_LEFT, true)
	same([orders.size(), orders[1].command, orders[1].target, orders[1].queued], [2, "attack", unit(12), true])
	same([orders[1].units, unit(2).goals.size()], [[unit(2)], 2])


func test_g5_a_group_is_recalled_counted_and_centred_on() -> void:
	await open_demo()
	muster.select([unit(7), unit(8), unit(6)])
	press(KEY_1, "ctrl")
	muster.select([])
	unit(6).free()
	await frames()
	press(KEY_1)
	press(KEY_1)
	await frames()
	same(muster.get_selection(), [unit(7), unit(8)])
	same(root.get_camera_3d().unproject_position(Vector3(6.3, 0, 3)).distance_to(root.size / 2.0) < 2, true)
	same(buttons("GroupBar").map(func(button: MusterButton) -> int: return button.item.frame.badge), [2])


func test_g7_a_unit_that_changes_its_parent_stays_in_its_group() -> void:
	await open_demo()
	var moved := unit(2)
	muster.select([moved])
	press(KEY_2, "ctrl")
	moved.reparent(world.get_node("Ground"))
	await frames()
	same(muster.get_group(2), [moved])


func test_a_unit_is_carried_into_the_next_scene() -> void:
	await open_demo()
	var hero := unit(0)
	muster.select([hero])
	hero.reparent(root)
	world.free()
	await open_demo()
	hero.reparent(world)
	await frames()
	same([buttons("HeroBar").size(), hero.get_node("Ring").visible], [3, false])
	muster.select([hero])
	same(muster.get_selection(), [hero])


func test_a_unit_out_of_the_tree_is_hidden_and_keeps_its_own_facts() -> void:
	open_plain()
	var body := add_hero(world)
	MusterUnit.of(body).hidden = true
	world.remove_child(body)
	MusterUnit.of(body).hidden = false
	muster.select([body])
	same(muster.get_selection(), [])
	var copy := body.duplicate()
	world.add_child(body)
	world.add_child(copy)
	muster.select([copy, body])
	same(muster.get_selection(), [copy, body])
	muster.select([copy])
	press(KEY_1, "ctrl")
	await frames()
	MusterUnit.of(copy).hits += 1
	await frames()
	same(buttons("GroupBar")[0].item.alert, true)


func test_h3_the_hero_bar_follows_the_facts_and_takes_clicks() -> void:
	await open_demo()
	facts(1).skill_points = 2
	facts(1).hits += 1
	facts(0).dead = true
	await frames()
	var bar := buttons("HeroBar")
	same([bar.size(), bar[1].item.frame.badge, bar[1].item.alert, bar[1].item.key], [2, 2, true, "F2"])
	same([bar[0].self_modulate, bar[1].icon], [Color.DIM_GRAY, facts(1).portrait])
	click(bar[1].get_global_rect().get_center())
	same(muster.get_selection(), [unit(1)])


func test_h5_portraits_that_were_made_in_code_are_told_apart() -> void:
	open_plain()
	var portraits := [PlaceholderTexture2D.new(), PlaceholderTexture2D.new()]
	for portrait: Texture2D in portraits:
		MusterUnit.of(add_hero(world)).portrait = portrait
	await frames()
	same(buttons("HeroBar").map(func(button: Button) -> Texture2D: return button.icon), portraits)


func test_i4_idle_workers_are_counted_and_visited() -> void:
	await open_demo()
	var button: MusterIdleButton = world.get_node("MusterHud/IdleButton")
	for number in [6, 7, 8]:
		same([button.visible, button.item.frame.badge], [true, 9 - number])
		press(KEY_QUOTELEFT if number == 7 else KEY_F8)
		same(muster.get_selection(), [unit(number)])
		unit(number).goals.append(Vector3(1000, 0, 0))
		await frames()
	same(button.visible, false)


func test_the_ready_controls_follow_a_theme() -> void:
	await open_demo()
	var theme := Theme.new()
	var style := StyleBoxFlat.new()
	theme.set_stylebox("box", "MusterDragBox", style)
	theme.set_stylebox("normal", "MusterButton", style)
	theme.set_constant("side", "MusterButton", 80)
	for control: Control in world.get_node("MusterHud").get_children():
		control.theme = theme
	await frames()
	var button: Button = buttons("HeroBar")[0]
	same([world.get_node("MusterHud/DragBox")._style(), button.get_theme_stylebox("normal")], [style, style])
	same(button.size, Vector2(80, 80))


func test_k7_a_text_field_keeps_its_keys() -> void:
	await open_demo()
	var field := LineEdit.new()
	world.add_child(field)
	field.grab_focus()
	await frames()
	press(KEY_F1)
	same(muster.get_selection(), [])
	field.unedit()
	await frames()
	press(KEY_F1)
	same([field.has_focus(), muster.get_selection()], [true, [unit(0)]])


func test_a_click_in_the_world_takes_the_keyboard_back_from_a_button() -> void:
	await open_demo()
	var button := Button.new()
	world.add_child(button)
	button.grab_focus()
	click(pixel(2))
	same(button.has_focus(), false)


func test_a_pause_or_a_dialog_drops_the_drag() -> void:
	await open_demo()
	var dialog := AcceptDialog.new()
	world.add_child(dialog)
	for interrupt: Callable in [set_pause.bind(true), dialog.popup_centered]:
		var motion := InputEventMouseMotion.new()
		motion.position = Vector2(500, 500)
		mouse(Vector2(300, 300), true)
		root.push_input(motion, true)
		await frames()
		same(world.get_node("MusterHud/DragBox")._box.has_area(), true)
		interrupt.call()
		await frames()
		same(world.get_node("MusterHud/DragBox")._box.has_area(), false)
		paused = false


func test_x13_groups_go_through_json_into_a_new_scene() -> void:
	await open_demo()
	muster.select([unit(4), unit(0)])
	press(KEY_3, "ctrl")
	var saved := JSON.stringify(muster.save_groups())
	world.free()
	await open_demo()
	muster.load_groups(JSON.parse_string(saved))
	await frames()
	press(KEY_3)
	same(muster.get_selection(), [unit(4), unit(0)])


func test_x13_groups_are_saved_whole_at_any_moment() -> void:
	await open_demo()
	var saved := []
	muster.load_groups({"1": ["Unit2", "Unit3"]})
	saved.append(muster.save_groups()["1"])
	await frames()
	var passenger := unit(2)
	world.remove_child(passenger)
	saved.append(muster.save_groups()["1"])
	world.tree_exiting.connect(func() -> void: saved.append(muster.save_groups()["1"]))
	root.remove_child(world)
	same(saved, [["Unit2", "Unit3"], ["Unit2", "Unit3"], ["Unit2", "Unit3"]])
	world.free()
	passenger.free()


func test_two_dimensions_work_alike() -> void:
	world = Node2D.new()
	muster = Muster.new()
	var body := Node2D.new()
	body.position = Vector2(200, 100)
	body.add_child(MusterUnit.new())
	for child: Node in [body, Camera2D.new(), muster]:
		world.add_child(child)
	root.add_child(world)
	var orders: Array[MusterOrder] = []
	muster.ordered.connect(orders.append)
	await frames()
	click(root.size / 2.0 + Vector2(210, 110))
	click(root.size / 2.0 + Vector2(-50, 30), MOUSE_BUTTON_RIGHT)
	same([orders[0].units, orders[0].position], [[body], Vector2(-50, 30)])
	for modifier in ["ctrl", "", ""]:
		press(KEY_1, modifier)
	same(root.get_camera_2d().global_position, body.position)


func test_the_units_may_be_in_a_scaled_viewport_with_any_camera() -> void:
	open_plain()
	var container := SubViewportContainer.new()
	var viewport := SubViewport.new()
	var camera := Camera2D.new()
	var preview := SubViewport.new()
	container.stretch = true
	container.stretch_shrink = 2
	container.position = Vector2(100, 0)
	container.size = Vector2(800, 600)
	camera.anchor_mode = Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT
	viewport.add_child(camera)
	container.add_child(viewport)
	world.add_child(container)
	world.add_child(preview)
	add_hero(preview, Vector2(100, 100))
	var body := add_hero(viewport, Vector2(100, 100))
	var orders: Array[MusterOrder] = []
	muster.ordered.connect(orders.append)
	await frames()
	click(Vector2(300, 200))
	click(Vector2(500, 100), MOUSE_BUTTON_RIGHT)
	same([orders[0].units, orders[0].position], [[body], Vector2(200, 50)])
	for modifier in ["ctrl", "", ""]:
		press(KEY_1, modifier)
	same(body.get_global_transform_with_canvas().origin, Vector2(200, 150))
	var outside := add_hero(world, Vector2(1000, 300))
	click(outside.position)
	same(muster.get_selection(), [outside])
	container.free()
	await frames()


func test_a_new_node_serves_at_once_and_its_handlers_may_call_it() -> void:
	world = DEMO.instantiate()
	root.add_child(world)
	muster = world.get_node("Muster")
	muster.select([unit(2)])
	same(muster.get_selection(), [unit(2)])
	var heard := []
	muster.ordered.connect(func(order: MusterOrder) -> void:
		heard.append([order.command, order.units])
		if order.command == "stop":
			muster.select([unit(3)])
			muster.run("cmd hold"))
	muster.binds = 'bind S "cmd stop"'
	press(KEY_S)
	same(heard, [["stop", [unit(2)]], ["hold", [unit(3)]]])
	muster.binds = ""
	press(KEY_S)
	same(heard.size(), 2)


func test_handlers_may_select_anew_free_units_and_change_the_scene() -> void:
	await open_demo()
	facts(2).selection_changed.connect(func(_on: bool) -> void: muster.select([unit(5)]), CONNECT_ONE_SHOT)
	muster.select([unit(2), unit(3), unit(4)])
	same(range(18).filter(func(number: int) -> bool: return facts(number).selected), [5])

	var heard := []
	muster.select([unit(2), unit(3), unit(4)])
	muster.ordered.connect(func(_order: MusterOrder) -> void: unit(3).free())
	facts(4).ordered.connect(func(order: MusterOrder) -> void: heard.append_array(order.units))
	muster.run("cmd explode")
	same(heard, [unit(2), unit(4)])

	await frames()
	current_scene = world
	muster.selection_changed.connect(func(_units: Array) -> void: change_scene_to_packed(DEMO), CONNECT_ONE_SHOT)
	facts(2).dead = true
	facts(5).hero = true
	await scene_changed


func test_the_ready_controls_may_come_late_leave_and_change_scenes() -> void:
	await open_demo()
	var hud := world.get_node("MusterHud")
	world.remove_child(hud)
	facts(3).hero = true
	await frames()
	world.add_child(hud)
	await frames()
	same(buttons("HeroBar").map(func(button: Button) -> bool: return button.icon != null), [true, true, true])
	world.remove_child(hud)
	world.free()
	await open_demo()
	world.get_node("MusterHud").free()
	world.add_child(hud)
	await frames()
	click(buttons("HeroBar")[1].get_global_rect().get_center())
	same([buttons("HeroBar").size(), muster.get_selection()], [2, [unit(1)]])


func test_the_inspector_shows_a_units_facts_in_groups() -> void:
	var shown := ClassDB.class_get_property_list("MusterFacts", true).filter(
		func(property: Dictionary) -> bool: return property.usage & (PROPERTY_USAGE_EDITOR | PROPERTY_USAGE_GROUP))
	same(shown.slice(0, 4).map(func(property: Dictionary) -> String: return property.name), ["player", "Role", "hero", "worker"])
	same(ClassDB.class_get_enum_constants("MusterSeat", "KeyAction"), ["KEY_DOWN", "KEY_UP", "KEY_REPEAT"])


func open_branch(branch_name: String, peer: ENetMultiplayerPeer, scene: Node) -> Node:
	var branch := SubViewport.new()
	branch.name = branch_name
	branch.own_world_3d = true
	root.add_child(branch)
	set_multiplayer(SceneMultiplayer.new(), branch.get_path())
	branch.multiplayer.multiplayer_peer = peer
	branch.add_child(scene)
	return scene


func linked_peers() -> Array[ENetMultiplayerPeer]:
	var listener := ENetMultiplayerPeer.new()
	var caller := ENetMultiplayerPeer.new()
	listener.set_bind_ip("127.0.0.1")
	listener.create_server(0)
	caller.create_client("127.0.0.1", listener.host.get_local_port())
	return [listener, caller]


# Gives the server's scene, and makes `world` the client's.
func open_two_peers(make_scene: Callable) -> Node:
	var peers := linked_peers()
	var server := open_branch("Server", peers[0], make_scene.call())
	world = open_branch("Client", peers[1], make_scene.call())
	muster = world.get_node("Muster")
	return server


func scene_of_one_unit() -> Node:
	var scene := Node2D.new()
	scene.name = "World"
	scene.add_child(Muster.new())
	var body := add_hero(scene)
	body.name = "Unit0"
	MusterUnit.of(body).player = 1
	return scene


func test_either_peer_may_load_its_scene_anew() -> void:
	open_two_peers(scene_of_one_unit)
	for branch_name: String in ["Client", "Client", "Server"]:
		root.get_node(branch_name + "/World").free()
		root.get_node(branch_name).add_child(scene_of_one_unit())
		world = root.get_node("Client/World")
		muster = world.get_node("Muster")
		var heard := []
		root.get_node("Server/World/Muster").ordered.connect(func(order: MusterOrder) -> void: heard.append(order))
		await until(func() -> bool:
			if facts(0).get_id() and muster.seat.get_status().pending == 0:
				muster.run("select %d; cmd stop" % facts(0).get_id())
			return not heard.is_empty())
		same([heard[0].player, heard[0].units], [1, [root.get_node("Server/World/Unit0")]])
		await until(func() -> bool: return muster.seat.get_status().pending == 0)


func test_g8_a_peer_that_loses_its_server_waits_and_rejoins_with_its_groups() -> void:
	var server := open_two_peers(scene_of_one_unit)
	var is_playing := func() -> bool: return facts(0).get_id() != 0 and muster.seat.heroes().size() == 1 and not muster.authority
	await until(is_playing)
	muster.select([unit(0)])
	muster.run("group assign 1")
	await until(func() -> bool: return muster.seat.get_status().pending == 0)

	var left := []
	server.get_node("Muster").player_left.connect(func(player: int, _peer: int) -> void: left.append(player))
	for side: Node in [server, world]:
		side.multiplayer.multiplayer_peer = null
	await frames()
	# As a MultiplayerSpawner does, the client frees its units, and makes them anew when it has rejoined.
	unit(0).free()
	await frames()
	same([left, muster.player, muster.authority], [[1], -1, null])

	var peers := linked_peers()
	server.multiplayer.multiplayer_peer = peers[0]
	world.multiplayer.multiplayer_peer = peers[1]
	add_hero(world).name = "Unit0"
	await until(is_playing)
	same([muster.player, muster.get_group(1)], [1, [unit(0)]])

	muster.command_run.connect(func(_command: String) -> void: world.get_parent().remove_child(world))
	muster.run("menu")
	world.free()


func test_a_muster_that_outlives_a_match_serves_a_single_player_again() -> void:
	open_two_peers(scene_of_one_unit)
	await until(func() -> bool: return facts(0).get_id() != 0 and muster.player == 1)
	world.multiplayer.multiplayer_peer = null
	unit(0).free()
	var hero := add_hero(world)
	muster.select([hero])
	same([muster.player, muster.get_selection()], [0, [hero]])


func test_a_peer_hears_of_what_changed_in_the_fog_once_that_lifts() -> void:
	var server := open_two_peers(scene_of_one_unit)
	await until(func() -> bool: return facts(0).get_id() != 0 and muster.player == 1)
	server.get_node("Muster").can_see = func(_player: int, _unit: Node) -> bool: return false
	MusterUnit.of(server.get_node("Unit0")).player = 2
	await frames()
	same(facts(0).player, 1)
	server.get_node("Muster").can_see = Callable()
	await until(func() -> bool: return facts(0).player == 2)


func test_x13_a_peer_loads_its_groups_while_it_joins() -> void:
	open_two_peers(scene_of_one_unit)
	muster.load_groups({"1": ["Unit0"]})
	# As over a real network, the welcome and the first answer come before the client has asked for any id.
	muster.set_process(false)
	muster._begin()
	await until(func() -> bool:
		if muster.player < 0:
			muster._link.send_requests()
		return muster.seat.get_status().connected)
	muster.set_process(true)
	await until(func() -> bool: return facts(0).get_id() != 0)
	await frames()
	same(muster.get_group(1), [unit(0)])


func test_s10_a_peer_selects_at_once_and_the_server_gives_its_orders() -> void:
	var server := open_two_peers(DEMO.instantiate)
	await until(func() -> bool: return facts(17).get_id() != 0 and buttons("HeroBar").size() == 2)
	same([muster.player, muster.authority], [1, null])
	muster.run("cmd idleworker; cmd idleworker; group assign 1")
	muster.seat.order("smart", {"x": 9, "y": -9}, false, 0)
	await until(func() -> bool: return unit(16).position.z < -4)
	same(muster.get_group(1), [unit(16)])

	muster.select([unit(2)])
	muster.seat.order("smart", {"x": 9, "y": -9}, false, 0)
	server.get_node("Unit11/MusterUnit").player = 0
	await until(func() -> bool: return facts(11).player == 0 and muster.seat.get_status().pending == 0)
	same(server.get_node("Unit2").goals, [])

	var left := []
	server.get_node("Muster").player_left.connect(func(player: int, _peer: int) -> void: left.append(player))
	world.multiplayer.multiplayer_peer.close()
	await until(func() -> bool: return left == [1])


func test_a_wrong_call_is_an_error_that_names_the_cause() -> void:
	await open_demo()
	same(muster.authority.connect_player(99), MusterSeat.BAD_ARGUMENT)
	expect_error("MusterAuthority.connect_player: ")
	muster.authority.report({"id": 500, "ownr": 1})
	expect_error('unit has no field "ownr"')
	muster.authority.report({"id": "seven"})
	expect_error("id must be an int, not seven")
	muster.seat.key("CTLR+1", MusterSeat.KEY_DOWN, 0)
	expect_error('did you mean "CTRL+1"?')
	muster.seat.set_ground(NAN, 0)
	expect_error("x is not finite")
	muster.run("group 99")
	expect_error("MusterSeat.command: ")
	facts(2).player = 77
	expect_error("MusterFacts.player: player 77 must be below Muster.players")
	facts(2).health = -1
	expect_error("health: the value is -1, which is out of range")
	same([facts(2).player, facts(2).health], [0, 80])
	muster.select([world])
	expect_error("is not a unit")
	muster.get_group(10)
	expect_error("there is no group 10")
	muster.selection_limit = 50
	expect_error("before the node enters the tree")
	var outside := Muster.new()
	outside.players = 100
	expect_error("100 is not from 1 to 64")
	outside.run("group 1")
	expect_error("add the node to the tree first")
	outside.free()
	root.add_child(Node3D.new())
	world.free()
	root.get_child(0).add_child(MusterUnit.new())
	expect_error("needs a Muster node")


func test_a_callback_cannot_pull_its_object_away() -> void:
	var held := [MusterSeat.new(), MusterAuthority.new()]
	held[0].configure({"units_in": func(_area: Rect2i) -> Array:
		held[0].configure({})
		held[0] = null
		return []})
	held[1].connect_player(0)
	held[0].receive(held[1].send(0))
	held[0].command("bind MOUSE1 +select", 0)
	for action in [MusterSeat.KEY_DOWN, MusterSeat.KEY_UP]:
		if held[0]:
			held[0].key("MOUSE1", action, 0)
	expect_error("may only ask questions")


func test_no_method_crashes_on_any_arguments() -> void:
	seed(1)
	var values := [0, 1, 2, -1, 63, 1 << 31, 1 << 40, 0.5, INF, true, "", "F1", "group 1", null, {}, {"id": 1, "flags": 1},
			{"name": "a", "frames": [{"kind": 5}]}, [], [1, 2], [{}], PackedByteArray([1, 2, 3]), MusterSeat.new()]
	var calls := 0
	Engine.print_error_messages = false
	for object: Object in [MusterAuthority.new(), MusterSeat.new(), MusterFacts.new()]:
		var methods := ClassDB.class_get_method_list(object.get_class(), true)
		for i in 100 * methods.size():
			var method: Dictionary = methods.pick_random()
			object.callv(method.name, method.args.map(func(argument: Dictionary) -> Variant:
				return values.filter(func(value: Variant) -> bool:
					return typeof(value) == argument.type or i % 4 == 0 or argument.type in [TYPE_NIL, TYPE_PACKED_INT64_ARRAY]
				).pick_random()))
			calls += 1
		if object is Node:
			root.add_child(object)
	Engine.print_error_messages = true
	logger.errors.clear()
	same(calls > 8000, true)
