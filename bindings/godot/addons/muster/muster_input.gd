extends RefCounted
# Names Godot's keys and buttons as binds do.

const KEYS := {
	KEY_ENTER: "ENTER", KEY_ESCAPE: "ESCAPE", KEY_BACKSPACE: "BACKSPACE", KEY_TAB: "TAB", KEY_SPACE: "SPACE",
	KEY_MINUS: "MINUS", KEY_EQUAL: "EQUALS", KEY_BRACKETLEFT: "LEFTBRACKET", KEY_BRACKETRIGHT: "RIGHTBRACKET",
	KEY_BACKSLASH: "BACKSLASH", KEY_SEMICOLON: "SEMICOLON", KEY_APOSTROPHE: "APOSTROPHE", KEY_QUOTELEFT: "GRAVE",
	KEY_COMMA: "COMMA", KEY_PERIOD: "PERIOD", KEY_SLASH: "SLASH", KEY_CAPSLOCK: "CAPSLOCK", KEY_PRINT: "PRINTSCREEN",
	KEY_SCROLLLOCK: "SCROLLLOCK", KEY_PAUSE: "PAUSE", KEY_INSERT: "INSERT", KEY_HOME: "HOME", KEY_PAGEUP: "PAGEUP",
	KEY_DELETE: "DELETE", KEY_END: "END", KEY_PAGEDOWN: "PAGEDOWN", KEY_RIGHT: "RIGHT", KEY_LEFT: "LEFT",
	KEY_DOWN: "DOWN", KEY_UP: "UP", KEY_NUMLOCK: "NUMLOCK", KEY_KP_DIVIDE: "KP_DIVIDE", KEY_KP_MULTIPLY: "KP_MULTIPLY",
	KEY_KP_SUBTRACT: "KP_MINUS", KEY_KP_ADD: "KP_PLUS", KEY_KP_ENTER: "KP_ENTER", KEY_KP_PERIOD: "KP_PERIOD",
	KEY_SECTION: "NONUSBACKSLASH", KEY_MENU: "MENU",
}
const MODIFIER_KEYS := {KEY_CTRL: "CTRL", KEY_SHIFT: "SHIFT", KEY_ALT: "ALT"}
const MOUSE_BUTTONS := {
	MOUSE_BUTTON_LEFT: "MOUSE1", MOUSE_BUTTON_RIGHT: "MOUSE2", MOUSE_BUTTON_MIDDLE: "MOUSE3",
	MOUSE_BUTTON_XBUTTON1: "MOUSE4", MOUSE_BUTTON_XBUTTON2: "MOUSE5", MOUSE_BUTTON_WHEEL_UP: "MWHEELUP",
	MOUSE_BUTTON_WHEEL_DOWN: "MWHEELDOWN",
}
# In the order of JoyButton.
const PAD_BUTTONS: Array[String] = [
	"A", "B", "X", "Y", "BACK", "GUIDE", "START", "LSTICK", "RSTICK", "LB", "RB", "UP", "DOWN", "LEFT", "RIGHT",
]


static func key_name(code: Key) -> String:
	if (code >= KEY_A and code <= KEY_Z) or (code >= KEY_0 and code <= KEY_9):
		return char(code)
	if code >= KEY_F1 and code <= KEY_F24:
		return "F%d" % (code - KEY_F1 + 1)
	if code >= KEY_KP_0 and code <= KEY_KP_9:
		return "KP_%d" % (code - KEY_KP_0)
	return KEYS.get(code, "")


# Such as "CTRL+1", or "" for an event that no bind can name.
static func stroke_of(event: InputEvent) -> String:
	var pad := event as InputEventJoypadButton
	var click := event as InputEventMouseButton
	var press := event as InputEventKey
	var key := ""
	if pad and pad.button_index >= 0 and pad.button_index < PAD_BUTTONS.size():
		return "PAD_" + PAD_BUTTONS[pad.button_index]
	if click:
		key = MOUSE_BUTTONS.get(click.button_index, "")
	elif press:
		var code := press.physical_keycode if press.physical_keycode else press.keycode
		if code in MODIFIER_KEYS:
			return ("R" if press.location == KEY_LOCATION_RIGHT else "L") + MODIFIER_KEYS[code]
		key = key_name(code)
	if not key:
		return ""
	var held := event as InputEventWithModifiers
	return (("CTRL+" if held.ctrl_pressed or held.meta_pressed else "") + ("ALT+" if held.alt_pressed else "")
			+ ("SHIFT+" if held.shift_pressed else "") + key)


# Tells the seat what the player's layout prints on the letter keys, which its hotkeys and labels follow.
static func label_letters(seat: MusterSeat) -> void:
	const USAGE_OF_A := 4
	if DisplayServer.keyboard_get_layout_count() == 0:
		return
	for code: int in range(KEY_A, KEY_Z + 1):
		var label := DisplayServer.keyboard_get_label_from_physical(code as Key)
		if label > KEY_SPACE and label < KEY_SPECIAL:
			seat.set_key_label(USAGE_OF_A + code - KEY_A, char(label))
