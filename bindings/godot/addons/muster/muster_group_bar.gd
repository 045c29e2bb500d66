class_name MusterGroupBar
extends HBoxContainer
## A [MusterButton] for each control group that has members, with how many of them live.


func _notification(what: int) -> void:
	if what == NOTIFICATION_POST_ENTER_TREE:
		Muster._show_buttons_by(self, _show)


func _show(muster: Muster) -> void:
	MusterButton.fill(self, muster.get_buttons("groups"))
