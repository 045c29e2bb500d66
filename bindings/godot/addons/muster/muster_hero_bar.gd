class_name MusterHeroBar
extends VBoxContainer
## A [MusterButton] for each Hero, with its health, mana, skill points and alert. A double click centres the camera.


func _notification(what: int) -> void:
	if what == NOTIFICATION_POST_ENTER_TREE:
		Muster._show_buttons_by(self, _show)


func _show(muster: Muster) -> void:
	MusterButton.fill(self, muster.get_buttons("shortcuts").filter(
		func(item: Dictionary) -> bool: return str(item.frame.command).begins_with("herobutton")))
