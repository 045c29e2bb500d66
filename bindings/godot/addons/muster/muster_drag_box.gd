class_name MusterDragBox
extends Control
## Draws the box that the player drags, with the theme's stylebox [code]box[/code] of the type [code]MusterDragBox[/code].

var _muster: Muster
var _box := Rect2i()
var _plain := StyleBoxFlat.new()


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	# A pause drops the drag, and the box must go with it.
	process_mode = PROCESS_MODE_ALWAYS
	_plain.bg_color = Color(0.4, 1.0, 0.4, 0.12)
	_plain.border_color = Color(0.4, 1.0, 0.4)
	_plain.set_border_width_all(1)


func _notification(what: int) -> void:
	if what == NOTIFICATION_POST_ENTER_TREE:
		_muster = Muster.of(self)


func _process(_delta: float) -> void:
	var status := _muster.seat.get_status() if _muster else {}
	var box: Rect2i = status.box if status.get("dragging") else Rect2i()
	if box != _box:
		_box = box
		queue_redraw()


func _draw() -> void:
	if _box.has_area():
		draw_set_transform_matrix(get_global_transform_with_canvas().affine_inverse())
		draw_style_box(_style(), _box)


func _style() -> StyleBox:
	return get_theme_stylebox(&"box", &"MusterDragBox") if has_theme_stylebox(&"box", &"MusterDragBox") else _plain
