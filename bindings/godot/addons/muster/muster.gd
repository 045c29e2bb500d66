@icon("muster.svg")
class_name Muster
extends Node
## Selection, control groups, Hero and idle-worker shortcuts and orders for a real-time strategy game.
##
## Add one to your scene, and a [MusterUnit] under each unit. It serves the units and controls below its own parent.
## With a [member MultiplayerAPI.multiplayer_peer], the server decides every selection and is the one to hear
## [signal ordered]. Replicating the units' nodes, under the same names, stays the game's job.

## A player gave an order. In multiplayer, only the server hears this. Each unit's [MusterUnit] hears it too.
signal ordered(order: MusterOrder)
## The local player's selection has changed. Each unit is the parent of a [MusterUnit].
signal selection_changed(units: Array[Node])
## The local player asked to look there, by a double tap for instance. It is a [Vector3] or a [Vector2].
signal focus_requested(position: Variant)
## The local player gave an order with a target, for which a game may show a marker at once.
signal order_sent(command: String, position: Variant)
## A bind ran a command that is the game's own, such as [code]bind F5 quicksave[/code].
signal command_run(command: String)
## The server has given a peer a player.
@warning_ignore("unused_signal")
signal player_joined(player: int, peer: int)
## That peer has left. Its player is free for the next one.
@warning_ignore("unused_signal")
signal player_left(player: int, peer: int)
## The local player's buttons may look different. The ready controls redraw themselves on it.
signal buttons_changed

## The node group that holds every [Muster].
const GROUP := &"muster"
const _DEFAULT_BINDS := """bind MOUSE1 +select
bind MOUSE2 "+order smart"
bind ESCAPE cancel
bind TAB "cmd subgroup next"; bind SHIFT+TAB "cmd subgroup previous"
"""
# The library's own buttons would take clicks, so they stand off the screen, and Controls show what they hold.
const _OFF_SCREEN := -1.0
const _ENDS_HELD_KEYS: Array[int] = [
	NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_WM_WINDOW_FOCUS_OUT, NOTIFICATION_PAUSED,
]
const _Link := preload("muster_link.gd")
const _Keys := preload("muster_input.gd")
const _View := preload("muster_view.gd")

## Lines such as [code]bind A "cmd attack"[/code] and [code]set cl_group_focus 0[/code]. They follow the usual binds of
## the mouse, the digits, F1 to F8, the key left of 1, Tab and Escape. Begin with [code]unbindall[/code] to do without
## those.
@export_multiline var binds := "":
	set(value):
		binds = value
		if seat:
			_bind_keys()
## The commands that wait for a click on their target, such as [code]attack[/code].
@export var aimed_commands := PackedStringArray()
## The most units that a player can select at once. Like the next three, it is fixed once the node is in the tree.
@export_range(1, 4096) var selection_limit := 24:
	set(value):
		if _may_set("selection_limit", value, 4096):
			selection_limit = value
## The most units that there can be.
@export_range(1, 1_000_000) var max_units := 16384:
	set(value):
		if _may_set("max_units", value, 1_000_000):
			max_units = value
## How many owners units can have, neutral ones included.
@export_range(1, 64) var players := 16:
	set(value):
		if _may_set("players", value, MusterSeat.MAX_PLAYERS):
			players = value
## Whether the server's own process is player 0. Turn it off for a dedicated server.
@export var server_plays := true:
	set(value):
		if _may_set("server_plays"):
			server_plays = value
## Whether a double tap moves the current camera. Turn it off to answer [signal focus_requested] yourself.
@export var moves_camera := true
## In 3D, the height of the ground.
@export var ground_height := 0.0
## In 3D, the physics layers of the ground, if it is not flat.
@export_flags_3d_physics var ground_mask := 0

## Optional, for fog: [code]func(player: int, unit: Node) -> bool[/code], asked on the server about others' units.
var can_see: Callable
## Optional: [code]func(peer: int) -> int[/code] gives a peer its player, or -1 for none. By default, the first free one.
var choose_player: Callable
## The local player, or -1 while there is none.
var player := -1
## The server's side of the library, for all that this node does not wrap. On a client it is null.
var authority: MusterAuthority
## The local player's side of the library, likewise.
var seat: MusterSeat
## The time since the match began, which stands still while the node is paused.
var match_ms := 0

var _link := _Link.new()
var _view: _View
var _is_server := true
var _units: Dictionary[int, MusterUnit] = {}
var _portraits: Dictionary[int, Texture2D] = {}
var _last_id := 0
var _removals := 0
var _selected := PackedInt64Array()
var _buttons: Array[Dictionary] = []
var _buttons_are_stale := true
var _groups_to_load := {}
var _centre := Vector2.ZERO
var _spare_ms := 0.0
# Godot's events carry no time, so all that come between two frames have that of the first.
var _input_ms := 0
var _is_serving := false


## The [Muster] that serves the node. It shows an error, and gives null, if there is none.
static func of(node: Node) -> Muster:
	var nearest := _nearest(node)
	if not nearest:
		push_error("%s needs a Muster node beside it, or beside one of its ancestors." % node.get_path())
	return nearest


static func _nearest(node: Node) -> Muster:
	var nearest: Muster = null
	for muster: Muster in node.get_tree().get_nodes_in_group(GROUP):
		var top := muster.get_parent()
		if top.is_ancestor_of(node) and (not nearest or nearest.get_parent().is_ancestor_of(top)):
			nearest = muster
	return nearest


# Has a ready control's Muster call `show` with itself when the buttons change, for as long as the control is in the tree.
static func _show_buttons_by(control: Control, show: Callable) -> void:
	var muster := of(control)
	if muster:
		muster._buttons_are_stale = true
		muster.buttons_changed.connect(show.bind(muster))
		control.tree_exiting.connect(muster._stop_showing.bind(show), CONNECT_ONE_SHOT)


# Peers find each other's node by its path, and the name that Godot would make up differs between them.
func _init() -> void:
	name = "Muster"


func _enter_tree() -> void:
	if not _view or _view._screen != get_viewport():
		_view = _View.new(get_viewport())
	if seat:
		return
	add_to_group(GROUP)
	_link.name = "Link"
	_link.muster = self
	add_child(_link, false, INTERNAL_MODE_BACK)
	_input_ms = Time.get_ticks_msec()
	_create_seat()
	_begin()


func _process(delta: float) -> void:
	if _link.is_server() != _is_server:
		_begin()
	_input_ms = Time.get_ticks_msec()
	_spare_ms += 1000 * delta
	match_ms += int(_spare_ms)
	_spare_ms = fmod(_spare_ms, 1)
	_follow_view()
	_exchange()
	seat.update(match_ms)
	_poll_seat()
	if _groups_to_load and player >= 0 and seat.get_status().connected and not _link.awaits_ids():
		_fill_groups()
	if _buttons_are_stale and buttons_changed.has_connections():
		_refresh_buttons()


# A release must reach the seat even if a Control takes it.
func _input(event: InputEvent) -> void:
	var mouse := event as InputEventMouse
	if mouse:
		seat.set_pointer(int(mouse.position.x), int(mouse.position.y))
	if event.is_released():
		_pass_on(event, MusterSeat.KEY_UP)


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_pressed():
		return
	# The button that was clicked last would otherwise keep Tab, Space and the arrows for good.
	var focus := get_window().gui_get_focus_owner()
	if event is InputEventMouseButton and focus is BaseButton:
		focus.release_focus()
	_pass_on(event, MusterSeat.KEY_REPEAT if event.is_echo() else MusterSeat.KEY_DOWN)


func _notification(what: int) -> void:
	if seat and what in _ENDS_HELD_KEYS:
		seat.release_keys(_input_ms)
	elif seat and what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_Keys.label_letters(seat)
	elif what == NOTIFICATION_PREDELETE and not _link.get_parent():
		_link.free()


## Runs a command for the local player as a bind would, such as [code]group 1[/code] or [code]cmd herokey 0[/code].
func run(command: String) -> void:
	if _is_running("run"):
		seat.command(command, _input_ms)
		_after_input()


## The local player's selected units.
func get_selection() -> Array[Node]:
	return _bodies_of(seat.selection() if seat else _selected)


## Selects these units for the local player, as far as the rules allow.
func select(units: Array) -> void:
	var ids := _ids_of(units)
	if _is_running("select") and ids.size() == units.size():
		seat.select(MusterSeat.SELECT_REPLACE, ids, _input_ms)
		_after_input()


## The living members of one of the local player's groups.
func get_group(number: int) -> Array[Node]:
	if number < 0 or number >= MusterSeat.GROUP_COUNT:
		push_error("Muster.get_group: there is no group %d; they go from 0 to %d." % [number, MusterSeat.GROUP_COUNT - 1])
		return []
	return _bodies_of(seat.living(number) if seat else PackedInt64Array())


## The [MusterUnit] with that id, or null.
func unit_of(id: int) -> MusterUnit:
	return _units.get(id)


## The local player's buttons in the layer [code]"shortcuts"[/code] or [code]"groups"[/code], each as
## [method MusterSeat.draw] gives it. Call it on [signal buttons_changed].
func get_buttons(layer: String) -> Array[Dictionary]:
	return _buttons.filter(func(item: Dictionary) -> bool: return item.layer == layer)


## The picture for a button's [code]frame.image[/code], or null.
func get_portrait(image: int) -> Texture2D:
	if image and image not in _portraits:
		for unit: MusterUnit in _units.values():
			if unit.icon == image and unit.portrait:
				_portraits[image] = unit.portrait
				break
	return _portraits.get(image)


## The local player's groups, to put in a saved game. It holds only texts, so JSON will do.
func save_groups() -> Dictionary:
	var saved := {}
	if not _is_running("save_groups"):
		return saved
	for number in MusterSeat.GROUP_COUNT:
		var members := Array(seat.group(number)).map(unit_of).filter(is_instance_valid)
		saved[str(number)] = members.map(_save_key_of)
	saved.merge(_groups_to_load.duplicate(true), true)
	return saved


## Restores what [method save_groups] gave. Call it once the units are in the tree again.
func load_groups(saved: Dictionary) -> void:
	var groups := {}
	for number: Variant in saved:
		if str(number) not in range(MusterSeat.GROUP_COUNT).map(str) or saved[number] is not Array:
			push_error("Muster.load_groups: this is not what save_groups gave.")
			return
		groups[str(number)] = saved[number]
	_groups_to_load = groups.duplicate(true)


func _stop_showing(show: Callable) -> void:
	buttons_changed.disconnect(show)


func _is_running(method: String) -> bool:
	if not seat:
		push_error("Muster.%s: add the node to the tree first." % method)
	return seat != null


func _may_set(property: String, value := 1, most := 1) -> bool:
	if seat:
		push_error("Muster.%s: set it before the node enters the tree." % property)
	elif value < 1 or value > most:
		push_error("Muster.%s: %d is not from 1 to %d." % [property, value, most])
	return not seat and value >= 1 and value <= most


func _create_seat() -> void:
	seat = MusterSeat.new()
	seat.configure({
		"units_in": func(area: Rect2i) -> PackedInt64Array: return _view.units_in(area, _units.values()),
		"ground_at": _ground_at,
		"max_selection": selection_limit,
		"group_bar_y": _OFF_SCREEN,
	})
	_bind_keys()
	_Keys.label_letters(seat)


func _bind_keys() -> void:
	var lines := "unbindall\n" + _DEFAULT_BINDS
	# F8 also stops a game that the editor has started, so the classic second key matters.
	for key: String in ["GRAVE", "F8"]:
		lines += 'bind {0} "{1}"; bind SHIFT+{0} "{1} add"; bind CTRL+{0} "{1} all"\n'.format([key, "cmd idleworker"])
	for digit in 10:
		lines += 'bind {0} "group {0}"; bind CTRL+{0} "group assign {0}"; bind SHIFT+{0} "group add {0}"\n'.format([digit])
	for place in 7:
		lines += 'bind F{0} "cmd herokey {1}"; bind ANY+F{0} "cmd herokey {1}"\n'.format([place + 1, place])
	for line in (lines + binds).split("\n", false):
		seat.command(line, _input_ms)
		_poll_seat()


# Starts afresh as the server, which a single player is too, or as a client.
func _begin(keeps_groups := false) -> void:
	var units: Array = _units.values() + _link._unnumbered.keys()
	_is_server = _link.is_server()
	_link.reset()
	_units.clear()
	if keeps_groups:
		seat.disconnect_link()
	else:
		seat.clear()
	player = -1
	authority = null
	if _is_server:
		authority = MusterAuthority.new()
		authority.configure({
			"players": players,
			"max_units": max_units,
			"max_selection": selection_limit,
			"can_see": _can_see,
			"hero_bar_y": _OFF_SCREEN,
			"idle_button_y": _OFF_SCREEN,
		})
		# The game may have seeded the global generator, and each match needs an epoch of its own.
		authority.new_map(maxi(RandomNumberGenerator.new().randi(), 1))
		if server_plays:
			authority.connect_player(0)
			player = 0
	for unit: MusterUnit in units:
		unit.selected = false
		_add(unit)
	if _is_server:
		_exchange()


func _choose_player(peer: int, taken: Array) -> int:
	if choose_player:
		var chosen: int = choose_player.call(peer)
		return -1 if chosen == player or chosen in taken else chosen
	for free in players:
		if free != player and free not in taken:
			return free
	return -1


func _add(unit: MusterUnit) -> void:
	unit.attach(0, null, null, null)
	if _is_server:
		_last_id += 1
		_number(unit, _last_id)
	else:
		_link.await_id(unit)
		if _link.is_server():
			_begin()


func _number(unit: MusterUnit, id: int) -> void:
	_units[id] = unit
	unit.attach(id, authority, seat, unit.body)
	unit.selected = id in _selected


func _remove(unit: MusterUnit) -> void:
	_units.erase(unit.get_id())
	_removals += 1
	_buttons_are_stale = true
	if is_instance_valid(_link):
		_link.forget(unit)


func _on_unit_changed(unit: MusterUnit) -> void:
	_buttons_are_stale = true
	if _is_server and is_instance_valid(_link):
		_link.share_facts(unit)


func _can_see(viewer: int, id: int) -> bool:
	return id in _units and (not can_see or authority.controls(viewer, id) or can_see.call(viewer, _units[id].body))


func _ground_at(pixel: Vector2) -> Vector2:
	return _view.ground_at(pixel)


func _follow_view() -> void:
	var size := Vector2i(get_viewport().get_visible_rect().size).clampi(1, 16384)
	seat.set_window(size.x, size.y)
	seat.set_typing(_takes_text(get_viewport().gui_get_focus_owner()) or _takes_text(get_window().gui_get_focus_owner()))
	_view.ground_height = ground_height
	_view.ground_mask = ground_mask
	var centre := _view.centre()
	if centre == _centre:
		return
	_centre = centre
	seat.camera_moved(centre.x, centre.y)
	var status := seat.get_status()
	if status.dragging:
		var ground: Vector2 = status.box_ground
		var corner := Vector2i(_view.pixel_of(ground))
		seat.move_box(corner.x, corner.y)


# A line keeps the focus after Enter, and so does a text that is only read.
static func _takes_text(focus: Control) -> bool:
	if focus is LineEdit:
		return (focus as LineEdit).is_editing()
	return focus is TextEdit and (focus as TextEdit).editable


func _pass_on(event: InputEvent, action: int) -> void:
	var stroke := _Keys.stroke_of(event)
	if not stroke:
		return
	# The library's points are flat, so the height goes along with each target.
	var click := event as InputEventMouseButton
	if click and _view.is_3d():
		seat.set_payload(PackedFloat32Array([_view.world_at(click.position).y]).to_byte_array())
	seat.key(stroke, action, _input_ms)
	_after_input()


func _after_input() -> void:
	_buttons_are_stale = true
	_poll_seat()
	_exchange()


func _exchange() -> void:
	# What a handler of `ordered` asks for waits until the request that it came from has been answered.
	# Any handler may have changed the scene.
	if _is_serving or not is_inside_tree():
		return
	if not _is_server:
		_link.send_requests()
		return
	var request := seat.send()
	while request:
		_serve(player, request)
		request = seat.send()
	authority.update(match_ms)
	_poll_authority()
	_link.send_answers()
	if player >= 0:
		_hear(authority.send(player))


func _serve(asker: int, request: PackedByteArray) -> void:
	authority.receive(asker, request)
	_poll_authority()


func _hear(answer: PackedByteArray) -> void:
	if answer:
		_buttons_are_stale = true
		seat.receive(answer)
		_poll_seat()


func _poll_authority() -> void:
	_is_serving = true
	var event := authority.poll()
	while event:
		if event.kind == MusterSeat.EVENT_COMMAND and not event.flags & MusterSeat.COMMAND_OBSERVER:
			_give_order(event)
		event = authority.poll()
	_is_serving = false


func _give_order(event: Dictionary) -> void:
	var order := MusterOrder.new()
	order.player = event.player
	order.command = event.text
	if order.command in aimed_commands and not event.flags & MusterSeat.COMMAND_TARGETED:
		authority.aim(order.player, order.command, true)
		return
	order.queued = event.flags & MusterSeat.COMMAND_SHIFTED != 0
	var ids := Array(authority.selection(order.player)).filter(
		func(id: int) -> bool: return authority.controls(order.player, id))
	order.units = _bodies_of(ids)
	if event.flags & MusterSeat.COMMAND_TARGETED:
		_add_target(order, event)
	var removals := _removals
	ordered.emit(order)
	for id: int in ids:
		if removals != _removals:
			removals = _removals
			order.units.assign(order.units.filter(is_instance_valid))
		if id in _units:
			_units[id].ordered.emit(order)


# The payload is the player's claim, so anything but finite numbers is passed over.
func _add_target(order: MusterOrder, event: Dictionary) -> void:
	var payload: PackedByteArray = event.payload
	var numbers := payload.to_float32_array() if payload.size() % 4 == 0 else PackedFloat32Array()
	numbers = PackedFloat32Array(Array(numbers).filter(is_finite))
	var is_line: bool = event.flags & MusterSeat.COMMAND_LINE != 0
	var height: float = numbers[0] if numbers and not is_line else ground_height
	order.position = _in_world(_ground_of(event), height)
	for i in range(0, numbers.size() - 1 if is_line else 0, 2):
		order.line.append(_in_world(Vector2(numbers[i], numbers[i + 1]), height))
	var target: int = event.target.unit
	if _can_see(order.player, target):
		order.target = _units[target].body


static func _ground_of(event: Dictionary) -> Vector2:
	var x: float = event.target.x
	var y: float = event.target.y
	return Vector2(x, y)


# A dedicated server has no camera, so the units say how many dimensions there are.
func _in_world(ground: Vector2, height: float) -> Variant:
	var is_3d := _view.is_3d()
	for id in _units:
		is_3d = _units[id].body is Node3D
		break
	if is_3d:
		return Vector3(ground.x, height, ground.y)
	return ground


func _poll_seat() -> void:
	var event := seat.poll()
	while event:
		var ground := _ground_of(event)
		match event.kind:
			MusterSeat.EVENT_SELECTION:
				_show_selection()
			MusterSeat.EVENT_FOCUS:
				if moves_camera:
					_view.move_camera(ground)
					_centre = _view.centre()
				focus_requested.emit(_in_world(ground, ground_height))
			MusterSeat.EVENT_ORDER:
				order_sent.emit(event.text, _in_world(ground, ground_height))
			MusterSeat.EVENT_COMMAND:
				command_run.emit(event.text)
			MusterSeat.EVENT_PRINT:
				print(event.text)
			MusterSeat.EVENT_ERROR:
				push_error("Muster: " + event.text)
		event = seat.poll()


func _show_selection() -> void:
	var before := _selected
	_selected = seat.selection()
	_buttons_are_stale = true
	# A unit's handler may select anew, so each is compared with the selection as it is by then.
	for id in before + _selected:
		if id in _units:
			_units[id].selected = id in _selected
	selection_changed.emit(_bodies_of(_selected))


# While a button pulses or fills, it is drawn anew each frame.
func _refresh_buttons() -> void:
	_buttons.assign(seat.draw().filter(func(item: Dictionary) -> bool: return item.frame.kind == MusterSeat.FRAME_BUTTON))
	_buttons_are_stale = _buttons.any(
		func(item: Dictionary) -> bool: return item.alert or item.refusal > 0 or item.progress >= 0)
	buttons_changed.emit()


func _save_key_of(unit: MusterUnit) -> String:
	return unit.save_key if unit.save_key else unit._path()


func _fill_groups() -> void:
	var ids := {}
	for id in _units:
		ids[_save_key_of(_units[id])] = id
	ids.erase("")
	for number: Variant in _groups_to_load:
		var keys: Array = _groups_to_load[number]
		var members := keys.filter(func(key: Variant) -> bool: return key in ids).map(
			func(key: Variant) -> int: return ids[key])
		seat.set_group(str(number).to_int(), MusterSeat.SELECT_REPLACE, members)
	_groups_to_load = {}
	_buttons_are_stale = true


func _bodies_of(ids: Array) -> Array[Node]:
	var bodies: Array[Node] = []
	for id: int in ids:
		if id in _units and _units[id].body:
			bodies.append(_units[id].body)
	return bodies


func _ids_of(units: Array) -> PackedInt64Array:
	var ids := PackedInt64Array()
	for unit: Variant in units:
		var node: Node = unit if is_instance_valid(unit) and unit is Node else null
		var found := MusterUnit.of(node) if node else null
		if found and found._muster == self:
			ids.append(found.get_id())
		else:
			push_error("Muster.select: %s is not a unit; give it a MusterUnit as a child, and put it below this node's parent." % [unit])
	return ids
