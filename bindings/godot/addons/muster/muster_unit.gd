@icon("muster_unit.svg")
class_name MusterUnit
extends MusterFacts
## Makes its parent, a [Node2D] or a [Node3D], a unit that players can select.
##
## Set its properties, such as [member MusterFacts.player] and [member MusterFacts.busy], whenever they change. Freeing
## the node removes the unit. For a Hero that can return, set [member MusterFacts.dead] instead.

## The local player has selected it, or no longer has. Show or hide its ring.
signal selection_changed(selected: bool)
## Its player gave it an order. In multiplayer, only the server hears this.
@warning_ignore("unused_signal")
signal ordered(order: MusterOrder)

## Units of one kind are selected together by a double click. By default it is the parent's scene.
@export var kind := "":
	set(value):
		kind = value
		if _muster:
			_describe()
## Its picture on the Hero, idle-worker and group buttons.
@export var portrait: Texture2D:
	set(value):
		portrait = value
		if _muster:
			_describe()
## How far from its centre a click still hits it, in the world's units. With 0, that is 0.6 in 3D and 24 in 2D.
@export var radius := 0.0
## From the parent's origin to the middle of what is drawn. In 2D, z is not used.
@export var centre := Vector3.ZERO
## What a saved game knows it by. By default it is the parent's path.
@export var save_key := ""

## Whether the local player has it selected.
var selected := false:
	set(value):
		if value != selected:
			selected = value
			selection_changed.emit(value)
## The parent, which is the unit itself.
var body: Node:
	get:
		return get_parent()

var _muster: Muster
var _body_id := 0
var _noted_hits := 0
var _last_path := NodePath()


## The node's [MusterUnit], which is the node itself or one of its children, or else null.
static func of(node: Node) -> MusterUnit:
	if not node:
		return null
	for each: Node in [node] + node.get_children():
		if each is MusterUnit:
			return each
	return null


func _notification(what: int) -> void:
	match what:
		# Unlike _ready it comes each time, and unlike _enter_tree it comes when the whole scene is in.
		NOTIFICATION_POST_ENTER_TREE:
			_arrive()
		# It may only be moving to another parent, so it keeps its id and its groups.
		NOTIFICATION_EXIT_TREE:
			_set_away(true)
			_path()
		NOTIFICATION_PREDELETE:
			_leave()


func _arrive() -> void:
	_set_away(false)
	if not (body is Node2D or body is Node3D):
		push_error("MusterUnit: its parent, %s, is neither a Node2D nor a Node3D." % body.name)
		return
	# On its way from one scene to the next, it may wait where there is no Muster.
	var nearest := Muster._nearest(self) if _body_id else Muster.of(self)
	if nearest and (not _muster or nearest != _muster or body.get_instance_id() != _body_id):
		_leave()
		_muster = nearest
		_body_id = body.get_instance_id()
		_noted_hits = hits
		if not changed.is_connected(_on_changed):
			changed.connect(_on_changed)
		_describe()
		_muster._add(self)
		selected = false
	if nearest:
		nearest._view.find_units_in(get_viewport(), nearest._units.size() + nearest._link._unnumbered.size() == 1)


func _leave() -> void:
	if _muster:
		_muster._remove(self)
	attach(0, null, null, null)


func _on_changed() -> void:
	if not _muster:
		return
	if hits > _noted_hits:
		_note_hit(_muster.match_ms)
	_noted_hits = hits
	_muster._on_unit_changed(self)


# A unit that has been taken out, as into a transport, is known by where it last was.
func _path() -> String:
	var top := _muster.get_parent() if _muster else null
	if top and (top.is_ancestor_of(self) or (top.is_inside_tree() and is_inside_tree())):
		_last_path = top.get_path_to(body)
	return str(_last_path)


func _describe() -> void:
	type = (kind if kind or not body else body.scene_file_path).hash()
	if not portrait:
		icon = 0
	elif portrait.resource_path:
		icon = portrait.resource_path.hash()
		_muster._portraits[icon] = portrait
	elif _muster.authority or not get_id():
		icon = hash(portrait.get_instance_id())
	else:
		# A picture with no path has the number that the server gave it.
		_muster._portraits.erase(icon)
		_muster._buttons_are_stale = true
