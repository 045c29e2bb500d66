class_name MusterButton
extends Button
## One Hero, idle-worker or group button. The bars make these themselves.
##
## It is themed as a [Button] of the type variation [code]MusterButton[/code], which may also have the colours
## [code]health[/code], [code]mana[/code], [code]alert[/code] and [code]badge[/code], and the constant [code]side[/code].

const DEFAULTS := {
	&"health": Color(0.3, 0.8, 0.3),
	&"mana": Color(0.3, 0.5, 1.0),
	&"alert": Color(1.0, 0.15, 0.1, 0.6),
	&"badge": Color(1.0, 0.85, 0.3),
}
const DEFAULT_SIDE := 56
const BAR_HEIGHT := 4.0
const MARGIN := 4.0
const OUTLINE := 4

## What it shows, as [method MusterSeat.draw] gives it.
var item := {}

var _muster: Muster


func _init() -> void:
	theme_type_variation = &"MusterButton"
	focus_mode = FOCUS_NONE
	action_mode = ACTION_MODE_BUTTON_PRESS
	icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
	expand_icon = true
	clip_text = true


func _ready() -> void:
	_muster = Muster.of(self)
	var side := get_theme_constant(&"side") if has_theme_constant(&"side") else DEFAULT_SIDE
	custom_minimum_size = custom_minimum_size.max(Vector2(side, side))


func _pressed() -> void:
	if item and _muster:
		_muster.run(("cmd " if item.layer == "shortcuts" else "") + item.frame.command)


func _draw() -> void:
	if not item:
		return
	var frame: Dictionary = item.frame
	var inner := Rect2(Vector2.ZERO, size).grow(-MARGIN)
	var bottom := inner.end.y
	if item.alert or item.refusal > 0:
		draw_rect(inner, Color(_colour(&"alert"), _colour(&"alert").a * maxf(item.pulse, item.refusal)))
	if frame.flags & MusterSeat.FRAME_ACTIVE:
		draw_rect(inner.grow(MARGIN - 1), _colour(&"badge"), false, 2)
	for bar: Array in [
		[frame.flags & MusterSeat.FRAME_MANA, frame.mana, &"mana"],
		[frame.flags & MusterSeat.FRAME_HEALTH, frame.health, &"health"],
		[item.progress >= 0, item.progress, &"badge"],
	]:
		if bar[0]:
			bottom -= BAR_HEIGHT
			draw_rect(Rect2(inner.position.x, bottom, inner.size.x, BAR_HEIGHT), Color.BLACK)
			draw_rect(Rect2(inner.position.x, bottom, inner.size.x * bar[1], BAR_HEIGHT - 1), _colour(bar[2]))
	var ascent := get_theme_font(&"font").get_ascent(get_theme_font_size(&"font_size"))
	_write(item.key, inner.position.y + ascent - MARGIN, HORIZONTAL_ALIGNMENT_LEFT, get_theme_color(&"font_color"))
	if frame.badge:
		_write(str(frame.badge), bottom - 1, HORIZONTAL_ALIGNMENT_RIGHT, _colour(&"badge"))


## Shows that item, or hides the button if it is empty.
func show_item(shown: Dictionary) -> void:
	visible = not shown.is_empty()
	if shown == item:
		return
	item = shown
	if item:
		icon = _muster.get_portrait(item.frame.image)
		tooltip_text = item.frame.tooltip
		self_modulate = Color.DIM_GRAY if item.frame.flags & MusterSeat.FRAME_DEAD else Color.WHITE
		queue_redraw()


## Makes the container's children show these items, one button for each.
static func fill(container: Container, items: Array) -> void:
	var buttons := container.get_children(true).filter(func(child: Node) -> bool: return child is MusterButton)
	for i in maxi(items.size(), buttons.size()):
		if i == buttons.size():
			buttons.append(MusterButton.new())
			container.add_child(buttons[i], false, INTERNAL_MODE_BACK)
		buttons[i].show_item(items[i] if i < items.size() else {})


func _colour(colour_name: StringName) -> Color:
	return get_theme_color(colour_name) if has_theme_color(colour_name) else DEFAULTS[colour_name]


func _write(words: String, y: float, alignment: HorizontalAlignment, colour: Color) -> void:
	var font := get_theme_font(&"font")
	var font_size := get_theme_font_size(&"font_size")
	var at := Vector2(MARGIN, y)
	draw_string_outline(font, at, words, alignment, size.x - 2 * MARGIN, font_size, OUTLINE, Color.BLACK)
	draw_string(font, at, words, alignment, size.x - 2 * MARGIN, font_size, colour)
