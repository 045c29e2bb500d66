class_name MusterIdleButton
extends MusterButton
## Counts the idle workers, and goes to the next one. It is hidden while there are none.


func _ready() -> void:
	super()
	hide()


func _notification(what: int) -> void:
	if what == NOTIFICATION_POST_ENTER_TREE:
		Muster._show_buttons_by(self, _show)


func _show(muster: Muster) -> void:
	var found := {}
	for shown in muster.get_buttons("shortcuts"):
		if str(shown.frame.command).begins_with("idleworker"):
			found = shown
	show_item(found)
