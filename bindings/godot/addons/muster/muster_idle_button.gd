class_name MusterIdleButton
extends MusterButton
## Counts the idle workers, and goes to the next one. It is hidden while there are none.


func _ready() -> void:
	super()
	hide()
	if _muster:
		_muster.buttons_changed.connect(_show)


func _show() -> void:
	var found := {}
	for shown in _muster.get_buttons("shortcuts"):
		if str(shown.frame.command).begins_with("idleworker"):
			found = shown
	show_item(found)
