extends SceneTree
# Compiles the scripts that follow "--" on the command line, with the analyser's warnings as errors.

const WARNINGS := "debug/gdscript/warnings/"
const AS_ERROR := 2
# The first forbids `:=`, which is typed too. The second would refuse each `connect` and `append`.
const LEFT_OFF: Array[String] = ["inferred_declaration", "return_value_discarded"]


func _initialize() -> void:
	for setting in ProjectSettings.get_property_list():
		var path: String = setting.name
		if path.begins_with(WARNINGS) and setting.type == TYPE_INT and path.get_file() not in LEFT_OFF:
			ProjectSettings.set_setting(path, AS_ERROR)
	# Add-ons are spared by default: by the first setting before Godot 4.6, and by the second since.
	ProjectSettings.set_setting(WARNINGS + "exclude_addons", false)
	ProjectSettings.set_setting(WARNINGS + "directory_rules", {})
	await ProjectSettings.settings_changed
	for path in OS.get_cmdline_user_args():
		var script: GDScript = load(path)
		print("clean " if script.reload() == OK else "faulty ", path)
	quit()
