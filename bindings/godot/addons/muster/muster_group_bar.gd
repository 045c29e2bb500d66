class_name MusterGroupBar
extends HBoxContainer
## A [MusterButton] for each control group that has members, with how many of them live.


func _ready() -> void:
	var muster := Muster.of(self)
	if muster:
		muster.buttons_changed.connect(_show.bind(muster))


func _show(muster: Muster) -> void:
	MusterButton.fill(self, muster.get_buttons("groups"))
