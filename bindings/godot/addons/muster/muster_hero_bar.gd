class_name MusterHeroBar
extends VBoxContainer
## A [MusterButton] for each Hero, with its health, mana, skill points and alert. A double click centres the camera.


func _ready() -> void:
	var muster := Muster.of(self)
	if muster:
		muster.buttons_changed.connect(_show.bind(muster))


func _show(muster: Muster) -> void:
	MusterButton.fill(self, muster.get_buttons("shortcuts").filter(
		func(item: Dictionary) -> bool: return str(item.frame.command).begins_with("herobutton")))
