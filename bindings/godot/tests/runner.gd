extends SceneTree
## Plays scenarios through the add-on, as bindings/scenarios/README.md describes.

var authority: MusterAuthority
var seat: MusterSeat
var now_ms: int


func _init() -> void:
	for path in OS.get_cmdline_user_args():
		authority = MusterAuthority.new()
		seat = MusterSeat.new()
		authority.configure({})
		seat.configure({"max_sightings": 4096})
		now_ms = 0
		authority.connect_player(0)
		exchange()
		for line in FileAccess.get_file_as_string(path).split("\n", false):
			play(line.get_slice(" ", 0), line.split(" ").slice(1))
			poll_seat()
	quit()


func listed(title: String, ids: PackedInt64Array) -> String:
	return " ".join([title] + Array(ids).map(func(id: int) -> String: return str(id)))


func poll_authority() -> void:
	var event := authority.poll()
	while event:
		if event.kind == MusterSeat.EVENT_COMMAND:
			print(listed("command %s %d:" % [event.text, event.target.unit], authority.selection(0)))
		event = authority.poll()


func poll_seat() -> void:
	var event := seat.poll()
	while event:
		if event.kind == MusterSeat.EVENT_FOCUS:
			print("focus %d" % roundi(event.target.x))
		event = seat.poll()


func exchange() -> void:
	var request := seat.send()
	while request:
		authority.receive(0, request)
		poll_authority()
		request = seat.send()
	authority.update(now_ms)
	poll_authority()
	seat.receive(authority.send(0))
	seat.update(now_ms)


func put_unit(words: PackedStringArray) -> void:
	var shared := {"owner": int(words[1]), "type": int(words[2]), "priority": int(words[3]), "flags": 0}
	for flag in words.slice(5):
		shared.flags |= ClassDB.class_get_integer_constant("MusterSeat", "UNIT_" + flag.to_upper())
	authority.report(shared.merged({"id": int(words[0])}))
	seat.sight(MusterSeat.SELECT_ADD, [int(words[0])], [shared.merged({"x": float(words[4])})])


func show() -> void:
	var parts := [listed("selection", seat.selection()), listed("authority", authority.selection(0)),
			listed("panel", seat.panel()), listed("heroes", seat.heroes()), "idle %d" % seat.get_status().idle_count]
	for number in MusterSeat.GROUP_COUNT:
		if seat.group(number):
			parts.append(listed("group %d:" % number, seat.group(number)))
	print(" | ".join(parts))


func play(verb: String, words: PackedStringArray) -> void:
	match verb:
		"unit":
			put_unit(words)
		"remove":
			authority.remove(int(words[0]))
			seat.sight(MusterSeat.SELECT_REMOVE, [int(words[0])], [])
		"share":
			authority.share(int(words[0]), 0, true)
		"limit":
			authority.set_limit(int(words[0]))
		"run":
			if seat.command(" ".join(words), now_ms) != MusterSeat.OK:
				print("error ", seat.message())
		"key":
			seat.key(words[0], MusterSeat.KEY_DOWN, now_ms)
			seat.key(words[0], MusterSeat.KEY_UP, now_ms)
		"order":
			seat.order(words[0], {"unit": int(words[1])}, false, now_ms)
		"wait":
			now_ms += int(words[0])
			exchange()
		"show":
			show()
