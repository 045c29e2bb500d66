class_name MusterButton
extends Button
## One Hero, idle-worker or group button. The bars make these themselves.
##
## It is themed as a [Button] of the type variation [code]MusterButton[/code], which may also have the colours
## [code]health[/code], [code]mana[/code], [code]alert[/code] and [code]badge[/code], and the constant [code]side[/code].

const _DEFAULTS := {
	&"health": Color(0.3, 0.8, 0.3),
	&"mana": Color(0.3, 0.5, 1.0),
	&"alert": Color(1.0, 0.15, 0.1, 0.6),
	&"badge": Color(1.0, 0.85, 0.3),
}
const _DEFAULT_SIDE := 56
const _BAR_HEIGHT := 4.0
const _MARGIN := 4.0
const _OUTLINE := 4

## What it shows, as [method MusterSeat.draw] gives it.
var item := {}

var _muster: Muster
var _own_minimum := Vector2.ZERO


# Godot ignores a theme's type unless some theme says what it is a variation of.
static func _static_init() -> void:
	ThemeDB.get_default_theme().set_type_variation(&"MusterButton", &"Button")


func _init() -> void:
	theme_type_variation = &"MusterButton"
	focus_mode = FOCUS_NONE
	action_mode = ACTION_MODE_BUTTON_PRESS
	icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
	expand_icon = true
	clip_text = true


func _ready() -> void:
	_own_minimum = custom_minimum_size
	theme_changed.connect(_fit_theme, CONNECT_DEFERRED)
	_fit_theme()


func _notification(what: int) -> void:
	if what == NOTIFICATION_POST_ENTER_TREE:
		_muster = Muster._nearest(self)


func _pressed() -> void:
	if item and _muster:
		_muster.run(("cmd %s" if item.layer == "shortcuts" else "%s") % item.frame.command)


func _draw() -> void:
	if not item:
		return
	var frame: Dictionary = item.frame
	var inner := Rect2(Vector2.ZERO, size).grow(-_MARGIN)
	var bottom := inner.end.y
	if item.alert or item.refusal > 0:
		var strength: float = max(item.pulse, item.refusal)
		draw_rect(inner, Color(_colour(&"alert"), _colour(&"alert").a * strength))
	if frame.flags & MusterSeat.FRAME_ACTIVE:
		draw_rect(inner.grow(_MARGIN - 1), _colour(&"badge"), false, 2)
	for bar: Array in [
		[frame.flags & MusterSeat.FRAME_MANA, frame.mana, &"mana"],
		[frame.flags & MusterSeat.FRAME_HEALTH, frame.health, &"health"],
		[item.progress >= 0, item.progress, &"badge"],
	]:
		if bar[0]:
			var fill_part: float = bar[1]
			var colour_name: StringName = bar[2]
			bottom -= _BAR_HEIGHT
			draw_rect(Rect2(inner.position.x, bottom, inner.size.x, _BAR_HEIGHT), Color.BLACK)
			draw_rect(Rect2(inner.position.x, bottom, inner.size.x * fill_part, _BAR_HEIGHT - 1), _colour(colour_name))
	var ascent := get_theme_font(&"font").get_ascent(get_theme_font_size(&"font_size"))
	_write(str(item.key), inner.position.y + ascent - _MARGIN, HORIZONTAL_ALIGNMENT_LEFT, get_theme_color(&"font_color"))
	if frame.badge:
		_write(str(frame.badge), bottom - 1, HORIZONTAL_ALIGNMENT_RIGHT, _colour(&"badge"))


## Shows that item, or hides the button if it is empty.
func show_item(shown: Dictionary) -> void:
	visible = not shown.is_empty()
	if shown and _muster:
		var image: int = shown.frame.image
		icon = _muster.get_portrait(image)
	if shown == item:
		return
	item = shown
	if item:
		tooltip_text = item.frame.tooltip
		self_modulate = Color.DIM_GRAY if item.frame.flags & MusterSeat.FRAME_DEAD else Color.WHITE
		queue_redraw()


## Makes the container's children show these items, one button for each.
static func fill(container: Container, items: Array[Dictionary]) -> void:
	var buttons: Array[MusterButton] = []
	buttons.assign(container.get_children(true).filter(func(child: Node) -> bool: return child is MusterButton))
	for i in maxi(items.size(), buttons.size()):
		if i == buttons.size():
			buttons.append(MusterButton.new())
			container.add_child(buttons[i], false, INTERNAL_MODE_BACK)
		buttons[i].show_item(items[i] if i < items.size() else {})


func _fit_theme() -> void:
	var side := get_theme_constant(&"side") if has_theme_constant(&"side") else _DEFAULT_SIDE
	custom_minimum_size = _own_minimum.max(Vector2(side, side))


func _colour(colour_name: StringName) -> Color:
	return get_theme_color(colour_name) if has_theme_color(colour_name) else _DEFAULTS[colour_name]


func _write(words: String, y: float, side: HorizontalAlignment, colour: Color) -> void:
	var font := get_theme_font(&"font")
	var font_size := get_theme_font_size(&"font_size")
	var at := Vector2(_MARGIN, y)
	draw_string_outline(font, at, words, side, size.x - 2 * _MARGIN, font_size, _OUTLINE, Color.BLACK)
	draw_string(font, at, words, side, size.x - 2 * _MARGIN, font_size, colour)
