class_name MusterIdleButton
extends MusterButton
## Counts the idle workers, and goes to the next one. It is hidden while there are none.


func _ready() -> void:
	super()
	hide()
	if _muster:
		_muster.buttons_changed.connect(_show)


func _show() -> void:
	var found := _muster.get_buttons("shortcuts").filter(
		func(shown: Dictionary) -> bool: return shown.frame.command.begins_with("idleworker"))
	show_item(found[0] if found else {})
