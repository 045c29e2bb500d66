extends RefCounted
# Converts between the screen and the ground, through whichever camera is current. In 3D the library's x and y are the
# world's x and z.

const DEFAULT_RADIUS_3D := 0.6
const DEFAULT_RADIUS_2D := 24.0

var ground_height := 0.0
var ground_mask := 0

var _viewport: Viewport


func _init(viewport: Viewport) -> void:
	_viewport = viewport


func is_3d() -> bool:
	return _viewport.get_camera_3d() != null


static func flat(position: Variant) -> Vector2:
	if position is Vector2:
		return position
	var point: Vector3 = position
	return Vector2(point.x, point.z)


# A Vector3 or a Vector2.
func world_at(pixel: Vector2) -> Variant:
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
		return camera.unproject_position(Vector3(ground.x, ground_height, ground.y))
	return _viewport.canvas_transform * ground


func centre() -> Vector2:
	return ground_at(_viewport.get_visible_rect().size / 2)


func move_camera(ground: Vector2) -> void:
	var step := ground - centre()
	if is_3d():
		_viewport.get_camera_3d().global_position += Vector3(step.x, 0, step.y)
	elif _viewport.get_camera_2d():
		var camera := _viewport.get_camera_2d()
		camera.global_position = ground - camera.offset
		camera.reset_smoothing()
		camera.force_update_scroll()


# The units that touch the area, with the one nearest to its middle first.
func units_in(area: Rect2, units: Array) -> PackedInt64Array:
	var camera := _viewport.get_camera_3d()
	var found: Array[Array] = []
	for unit: MusterUnit in units:
		if not unit.is_inside_tree():
			continue
		var sprite := unit.body as Node2D
		var model := unit.body as Node3D
		var middle: Vector2
		var edge: Vector2
		if sprite and sprite.is_visible_in_tree():
			middle = sprite.get_global_transform_with_canvas() * Vector2(unit.centre.x, unit.centre.y)
			edge = middle + _viewport.canvas_transform.x * (unit.radius if unit.radius else DEFAULT_RADIUS_2D)
		elif model and camera and model.is_visible_in_tree():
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
