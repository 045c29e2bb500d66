extends RefCounted
# Converts between the screen and the ground, through whichever camera is current. In 3D the library's x and y are the
# world's x and z. The screen is the Muster's viewport, and the units may be in another that it shows in a container.

const DEFAULT_RADIUS_3D := 0.6
const DEFAULT_RADIUS_2D := 24.0

var ground_height := 0.0
var ground_mask := 0

var _screen: Viewport
var _viewport: Viewport
var _has_found_units := false


func _init(screen: Viewport) -> void:
	_screen = screen
	_viewport = screen


# The game is played on the screen itself if a unit is there, and else in the first viewport on it to get one.
func find_units_in(viewport: Viewport, is_first: bool) -> void:
	if viewport == _viewport:
		_has_found_units = true
		return
	if _has_found_units and not is_first and viewport != _screen:
		return
	var outer := viewport
	while outer != _screen:
		if outer.get_parent() is not SubViewportContainer:
			return
		outer = outer.get_parent().get_viewport()
	_lose_units()
	_has_found_units = true
	_viewport = viewport
	if viewport != _screen:
		viewport.tree_exiting.connect(_lose_units)


func _lose_units() -> void:
	if _viewport != _screen:
		_viewport.tree_exiting.disconnect(_lose_units)
	_has_found_units = false
	_viewport = _screen


func _to_screen() -> Transform2D:
	var transform := Transform2D.IDENTITY
	var inner := _viewport
	while inner != _screen:
		var container: SubViewportContainer = inner.get_parent()
		var shown := container.get_global_transform_with_canvas()
		if container.stretch:
			shown = shown.scaled_local(Vector2.ONE * container.stretch_shrink)
		transform = shown * inner.get_final_transform() * transform
		inner = container.get_viewport()
	return transform


func is_3d() -> bool:
	return _viewport.get_camera_3d() != null


static func flat(position: Variant) -> Vector2:
	if position is Vector2:
		return position
	var point: Vector3 = position
	return Vector2(point.x, point.z)


# A Vector3 or a Vector2.
func world_at(pixel: Vector2) -> Variant:
	return _world_in_viewport(_to_screen().affine_inverse() * pixel)


func _world_in_viewport(pixel: Vector2) -> Variant:
	var camera := _viewport.get_camera_3d()
	if not camera:
		return _viewport.canvas_transform.affine_inverse() * pixel
	var from := camera.project_ray_origin(pixel)
	var direction := camera.project_ray_normal(pixel)
	var horizon := from + direction * camera.far
	if ground_mask:
		var ray := PhysicsRayQueryParameters3D.create(from, horizon, ground_mask)
		var hit := camera.get_world_3d().direct_space_state.intersect_ray(ray)
		if hit:
			return hit.position
	var point: Variant = Plane(Vector3.UP, ground_height).intersects_ray(from, direction)
	return point if point != null else Vector3(horizon.x, ground_height, horizon.z)


func ground_at(pixel: Vector2) -> Vector2:
	return flat(world_at(pixel))


func pixel_of(ground: Vector2) -> Vector2:
	var camera := _viewport.get_camera_3d()
	if camera:
		return _to_screen() * camera.unproject_position(Vector3(ground.x, ground_height, ground.y))
	return _to_screen() * _viewport.canvas_transform * ground


func centre() -> Vector2:
	return flat(_world_in_viewport(_viewport.get_visible_rect().size / 2))


func move_camera(ground: Vector2) -> void:
	var step := ground - centre()
	if is_3d():
		_viewport.get_camera_3d().global_position += Vector3(step.x, 0, step.y)
	elif _viewport.get_camera_2d():
		var camera := _viewport.get_camera_2d()
		camera.global_position = ground - camera.offset
		if camera.anchor_mode == Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT:
			camera.global_position -= _viewport.get_visible_rect().size / 2 / camera.zoom
		camera.reset_smoothing()
		camera.force_update_scroll()


# The units that touch the area, with the one nearest to its middle first.
func units_in(area: Rect2, units: Array) -> PackedInt64Array:
	var camera := _viewport.get_camera_3d()
	var found: Array[Array] = []
	if _viewport != _screen:
		area = (_to_screen().affine_inverse() * area).intersection(_viewport.get_visible_rect())
		if not area.has_area():
			return PackedInt64Array()
	for unit: MusterUnit in units:
		if not unit.is_inside_tree():
			continue
		var sprite := unit.body as Node2D
		var model := unit.body as Node3D
		var middle: Vector2
		var edge: Vector2
		if sprite and sprite.is_visible_in_tree() and sprite.get_viewport() == _viewport:
			middle = sprite.get_global_transform_with_canvas() * Vector2(unit.centre.x, unit.centre.y)
			edge = middle + _viewport.canvas_transform.x * (unit.radius if unit.radius else DEFAULT_RADIUS_2D)
		elif model and camera and model.is_visible_in_tree() and model.get_world_3d() == camera.get_world_3d():
			var place := model.global_transform * unit.centre
			if camera.is_position_behind(place):
				continue
			var radius := unit.radius if unit.radius else DEFAULT_RADIUS_3D
			middle = camera.unproject_position(place)
			edge = camera.unproject_position(place + camera.global_basis.x * radius)
		else:
			continue
		if middle.distance_to(middle.clamp(area.position, area.end)) <= middle.distance_to(edge):
			found.append([middle.distance_squared_to(area.get_center()), unit.get_id()])
	found.sort()
	return PackedInt64Array(found.map(func(pair: Array) -> int: return pair[1]))
