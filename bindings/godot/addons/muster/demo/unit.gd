extends Node3D

const SPEED := 5.0

var goals: Array[Vector3] = []
@onready var unit: MusterUnit = $MusterUnit


func set_up(player: int, kind: String) -> void:
	unit.player = player
	unit.kind = kind
	unit.hero = kind == "hero"
	unit.worker = kind == "worker"
	unit.portrait = load("res://addons/muster/demo/%s.svg" % kind)
	unit.selection_changed.connect(($Ring as Node3D).set_visible)
	unit.ordered.connect(obey)
	scale *= {"hero": 1.4, "soldier": 1.0, "worker": 0.7}[kind]
	($Body as MeshInstance3D).material_override.set("albedo_color", [Color.INDIAN_RED, Color.ROYAL_BLUE][player])


func obey(order: MusterOrder) -> void:
	if not order.queued:
		goals.clear()
	if order.position != null:
		var place := order.units.find(self)
		goals.append(order.position + Vector3(sqrt(place), 0, 0).rotated(Vector3.UP, 2.4 * place))


func _process(delta: float) -> void:
	unit.busy = not goals.is_empty()
	if goals:
		position = position.move_toward(goals[0], SPEED * delta)
		if position == goals[0]:
			goals.pop_front()
