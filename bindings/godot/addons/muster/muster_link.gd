extends Node
# Carries the controls over Godot's multiplayer API. The server numbers the units, and each client asks for the numbers
# of the nodes that it has, by their paths. So a client learns nothing of a unit that the game has not sent it.

const SERVER := 1
const GREETING_MS := 500
const MOST_PATHS_AT_ONCE := 256
# What a client's seat must know of a unit to guess well.
const SHARED_FACTS: Array[StringName] = [
	&"player", &"flags", &"type", &"priority", &"level", &"icon", &"hits", &"selection_class", &"carrier",
]

var muster: Muster
# On the server: each peer's player, which of its scenes has greeted, the peers that know of each unit's id, and the
# units whose new facts those have yet to hear.
var _players: Dictionary[int, int] = {}
var _greeters: Dictionary[int, int] = {}
var _changed: Dictionary[int, bool] = {}
var _watchers: Dictionary[int, PackedInt32Array] = {}
# The peers and ids for which the fog has kept new facts back, and when to try those again.
var _withheld: Dictionary[Vector2i, bool] = {}
var _next_retry_ms := 0
# On a client: the units that have no id yet, with when to ask for it.
var _unnumbered: Dictionary[MusterUnit, int] = {}
# Questions for ids are numbered: the last one sent, the last that named a new unit, and the last that was answered.
var _asked := 0
var _awaited := 0
var _answered := 0
var _next_greeting_ms := 0
var _last_player := -1


func _ready() -> void:
	multiplayer.peer_disconnected.connect(_on_peer_left)


# A client that has lost its server must not take over, so it waits to rejoin until new units have replaced the match's.
func is_server() -> bool:
	if _status() == MultiplayerPeer.CONNECTION_DISCONNECTED:
		return muster._is_server or _last_player < 0 or (muster._units.is_empty() and not _unnumbered.is_empty())
	return multiplayer.is_server()


func _status() -> MultiplayerPeer.ConnectionStatus:
	var peer := multiplayer.multiplayer_peer if is_inside_tree() else null
	if not peer or peer is OfflineMultiplayerPeer:
		return MultiplayerPeer.CONNECTION_DISCONNECTED
	return peer.get_connection_status()


func reset() -> void:
	_players.clear()
	_greeters.clear()
	_watchers.clear()
	_changed.clear()
	_withheld.clear()
	_awaited = 0
	_unnumbered.clear()


func await_id(unit: MusterUnit) -> void:
	_unnumbered[unit] = 0


func awaits_ids() -> bool:
	return _answered < _awaited or _unnumbered.keys().any(
		func(unit: MusterUnit) -> bool: return _unnumbered[unit] == 0 and unit.is_inside_tree())


func forget(unit: MusterUnit) -> void:
	_watchers.erase(unit.get_id())
	_changed.erase(unit.get_id())
	_unnumbered.erase(unit)


func send_answers() -> void:
	if _players.is_empty():
		return
	# Godot does not tell of the peers that a server drops by closing.
	for peer: int in _players.keys():
		if _status() != MultiplayerPeer.CONNECTION_CONNECTED or peer not in multiplayer.get_peers():
			_on_peer_left(peer)
	if not is_inside_tree():
		return
	for id in _changed:
		for peer in _watchers[id]:
			_send_facts(peer, id)
	_changed.clear()
	if _withheld and Time.get_ticks_msec() >= _next_retry_ms:
		_next_retry_ms = Time.get_ticks_msec() + GREETING_MS
		for pair: Vector2i in _withheld.keys():
			_send_facts(pair.x, pair.y)
	for peer: int in _players:
		var bytes := muster.authority.send(_players[peer])
		if bytes:
			_answer.rpc_id(peer, bytes, muster.match_ms)


func send_requests() -> void:
	if _status() != MultiplayerPeer.CONNECTION_CONNECTED:
		if muster.player >= 0:
			muster.player = -1
			muster.seat.disconnect_link()
			muster._buttons_are_stale = true
		return
	var now := Time.get_ticks_msec()
	# Greetings never end, since either side may load its scene anew at any time.
	if now >= _next_greeting_ms:
		_next_greeting_ms = now + GREETING_MS
		_greet.rpc_id(SERVER, get_instance_id())
	if muster.player < 0:
		return
	_ask_for_ids(now)
	var bytes := muster.seat.send()
	while bytes:
		_request.rpc_id(SERVER, bytes)
		bytes = muster.seat.send()


func share_facts(unit: MusterUnit) -> void:
	if unit.get_id() in _watchers:
		_changed[unit.get_id()] = true


func _send_facts(peer: int, id: int) -> void:
	_withheld.erase(Vector2i(peer, id))
	if peer not in _players or id not in _watchers:
		return
	if muster._can_see(_players[peer], id):
		_take_facts.rpc_id(peer, id, _facts_of(muster.unit_of(id)))
	else:
		_withheld[Vector2i(peer, id)] = true


# The path is the parent's, since a MusterUnit that was made in code has another name on each peer.
func _unit_at(path: String) -> MusterUnit:
	var unit := MusterUnit.of(muster.get_node_or_null(path))
	return unit if unit and unit._muster == muster else null


func _facts_of(unit: MusterUnit) -> PackedInt64Array:
	return PackedInt64Array(SHARED_FACTS.map(unit.get))


# A node that the server lacks as yet is asked about again.
func _ask_for_ids(now: int) -> void:
	var paths := PackedStringArray()
	for unit in _unnumbered:
		if _unnumbered[unit] <= now and unit.is_inside_tree() and paths.size() < MOST_PATHS_AT_ONCE:
			if _unnumbered[unit] == 0:
				_awaited = _asked + 1
			_unnumbered[unit] = now + GREETING_MS
			paths.append(muster.get_path_to(unit.body))
	if paths:
		_asked += 1
		_ask.rpc_id(SERVER, _asked, paths)


func _on_peer_left(peer: int) -> void:
	if peer in _players:
		var player := _players[peer]
		_players.erase(peer)
		_greeters.erase(peer)
		muster.authority.disconnect_player(player)
		muster.player_left.emit(player, peer)


@rpc("any_peer", "reliable")
func _greet(greeter: int) -> void:
	var peer := multiplayer.get_remote_sender_id()
	if not muster.authority or _greeters.get(peer) == greeter:
		return
	var is_new := peer not in _players
	var player := muster._choose_player(peer, _players.values()) if is_new else _players[peer]
	if player >= 0 and muster.authority.connect_player(player) == MusterSeat.OK:
		_players[peer] = player
		_greeters[peer] = greeter
		_welcome.rpc_id(peer, player)
		if is_new:
			muster.player_joined.emit(player, peer)


@rpc("authority", "reliable")
func _welcome(player: int) -> void:
	# The seat keeps its groups if it meets the same match again, but they are no use to another player.
	if _last_player >= 0 or muster._is_server:
		muster._begin(player == _last_player and not muster._is_server)
	_last_player = player
	muster.player = player


@rpc("any_peer", "reliable")
func _ask(question: int, paths: PackedStringArray) -> void:
	var peer := multiplayer.get_remote_sender_id()
	if peer not in _players:
		return
	var known := {}
	for path in paths.slice(0, MOST_PATHS_AT_ONCE):
		var unit := _unit_at(path)
		if unit and unit.get_id() and muster._can_see(_players[peer], unit.get_id()):
			var watchers: PackedInt32Array = _watchers.get_or_add(unit.get_id(), PackedInt32Array())
			if peer not in watchers:
				watchers.append(peer)
			known[path] = [unit.get_id(), _facts_of(unit)]
	_take_ids.rpc_id(peer, question, known)


@rpc("authority", "reliable")
func _take_ids(question: int, known: Dictionary) -> void:
	_answered = question
	for path: String in known:
		var unit := _unit_at(path)
		if unit and _unnumbered.erase(unit):
			var id: int = known[path][0]
			var facts: PackedInt64Array = known[path][1]
			muster._number(unit, id)
			_take_facts(id, facts)


@rpc("authority", "reliable")
func _take_facts(id: int, facts: PackedInt64Array) -> void:
	var unit := muster.unit_of(id)
	for i in SHARED_FACTS.size() if unit else 0:
		unit.set(SHARED_FACTS[i], facts[i])


@rpc("any_peer", "reliable")
func _request(bytes: PackedByteArray) -> void:
	var peer := multiplayer.get_remote_sender_id()
	if peer in _players:
		muster._serve(_players[peer], bytes)


@rpc("authority", "reliable")
func _answer(bytes: PackedByteArray, match_ms: int) -> void:
	# Until the welcome, it is meant for an earlier scene.
	if muster.player >= 0:
		muster.match_ms = match_ms
		muster._hear(bytes)
