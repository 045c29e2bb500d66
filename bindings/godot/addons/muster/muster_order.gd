class_name MusterOrder
extends RefCounted
## What a player told their selected units to do.

## Who gave it.
var player: int
## Such as [code]"smart"[/code] for a right click, or the text of a [code]cmd[/code] bind.
var command: String
## The selected units that the player controls, each the parent of a [MusterUnit].
var units: Array[Node] = []
## A [Vector3] or a [Vector2] on the ground, or [code]null[/code] for an order with no target.
var position: Variant
## The unit that was clicked, if any.
var target: Node
## Shift was held, so it should follow the orders before it.
var queued: bool
## The points of the line that the player drew with the right button, if they did.
var line: Array = []
